// Standing orders, and what the page says about buying. None of it is needed for a first card.
export { AskingNote, OrderNews } from './notes.ts';
export { OrderButton } from './order-button.tsx';
export { OrdersDialog } from './orders-dialog.tsx';
