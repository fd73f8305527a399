// A game engine's own header, with the guard and the name that such a header would have.
#ifndef BASE_SPAN_H_
#define BASE_SPAN_H_

template <typename T>
struct Span {
  T* first;
  T* last;
};

#endif  // BASE_SPAN_H_
