// Giving standing orders, which is fetched when first asked for.
export { OrderButton } from './order-button.tsx';
export { OrdersDialog } from './orders-dialog.tsx';
