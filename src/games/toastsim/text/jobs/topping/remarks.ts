export const TOPPING_REMARKS = [
  'The topping has gathered in one place, as if for warmth.',
  'There is a hill, and then there is a great deal of Norfolk.',
  'My first bite was all tomato. My second was a period of reflection.',
  'The edges of this toast have been told nothing.',
  'You have not topped it so much as dropped something on it.',
  'I can see the bread. I had hoped to be surprised by it.',
  'It is a bruschetta in places.',
  'The spoon moves, you know. It is not a crane.',
];
