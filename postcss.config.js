import pxToRem from 'postcss-pxtorem';

/** Style sheets are written in pixels and shipped in rems, so that "Interface size" scales them. */
export default {
  plugins: [
    pxToRem({
      // Inside an SVG a pixel is a unit of the drawing, which is scaled already.
      propList: ['*', '!stroke*', '!transform*', '!translate', '!r', '!rx', '!ry'],
      // Hairlines stay sharp.
      minPixelValue: 2,
      mediaQuery: true,
    }),
  ],
};
