import type en from './en.ts';

export default {
  tellMe: 'Үстел ашылғанда хабарлау',
  about: 'Отбасы үстелдерінде кезегіңіз келгенде де осы құрылғыға хабар келеді.',
} satisfies typeof en;
