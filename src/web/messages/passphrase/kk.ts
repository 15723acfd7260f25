import type en from './en.ts';

export default {
  passphrase: 'Құпиясөз',
  why: 'Бұл Potluck жабық. Құпиясөзді оның иесінен сұраңыз.',
  changed: 'Құпиясөз өзгерді. Жаңасын осы Potluck иесінен сұраңыз.',
  once: 'Бұл құрылғы оны есте сақтайды. Сіз шақырған адамдарға ол қажет емес.',
  goOn: 'Жалғастыру',
} satisfies typeof en;
