#include "sinew/base/math/box.h"
#include "sinew/base/math/trigonometry.h"
#include "sinew/base/simd/float_mode.h"
#include "sinew/platform/conformance/internal/checks.h"

namespace sinew::conformance {
namespace {

template <typename T>
void RecordTrigonometry(T x, T y, Recorder& recorder) {
  const T results[] = {Sin(x), Cos(x), Tan(x), Asin(x), Acos(x), Atan(x), Atan2(y, x)};
  recorder.AddAll(results);
}

Transform RollTransform(Dice& dice) {
  return {dice.Signed3(),
          Normalize(ToQuaternion({dice.Signed(), dice.Signed(), dice.Signed(), dice.Signed()})),
          dice.Signed3()};
}

void RecordInlineMaths(Dice* dice, Recorder* recorder) {
  const Transform a = RollTransform(*dice), b = RollTransform(*dice);
  const Float3 u = dice->Signed3(), tiny = dice->Denormal3();
  const float t = dice->Fraction();
  const Matrix m = ToMatrix(a) * ToMatrix(b);
  const Box box = TransformBox(m, Merge(Box{u, u}, tiny));

  const float scalars[] = {Sqrt(t), Sqrt(Abs(tiny.x)), Length(u), Angle(a.rotation),
                           Determinant(m)};
  const Float3 vectors[] = {Cross(u, tiny),   Rotate(a.rotation, u),
                            Perpendicular(u), TransformPoint(m, u),
                            box.min,          box.max};
  const Quaternion rotations[] = {Slerp(a.rotation, b.rotation, t),
                                  RotationBetween(Normalize(u), Axis(b.rotation))};
  const Transform transforms[] = {a * b, Inverse(a), Lerp(a, b, t)};
  recorder->AddAll(scalars);
  recorder->AddAll(vectors);
  recorder->AddAll(rotations);
  recorder->AddAll(transforms);
  recorder->Add(m);

  const Ticks ticks = SecondsToTicks(Sqrt(static_cast<double>(t)) * 1e7);
  recorder->AddInteger(static_cast<uint64_t>(ticks));
  recorder->Add(TicksToSeconds(ticks));
}

}  // namespace

Status CheckTrigonometry(const Frame&, Dice& dice, Recorder& recorder) {
  // Powers of two, one for each way of reducing an angle.
  constexpr float kScales[] = {0x1p-20f, 1, 8, 0x1p19f, 0x1p40f};
  for (const float scale : kScales) {
    const float x = dice.Signed() * scale, y = dice.Signed();
    RecordTrigonometry(x, y, recorder);
    RecordTrigonometry(static_cast<double>(x), static_cast<double>(y), recorder);
  }
  const Float3 tiny = dice.Denormal3();
  RecordTrigonometry(tiny.x, tiny.y, recorder);
  return {};
}

// Inline functions run in their caller's mode, so this sets the mode first, as a job does.
Status CheckMaths(const Frame&, Dice& dice, Recorder& recorder) {
  internal::WithIeeeFloats(RecordInlineMaths, &dice, &recorder);
  return {};
}

Status CheckDecompose(const Frame& frame, Dice& dice, Recorder& recorder) {
  const Float3 columns[] = {frame.number % 4 == 0 ? dice.Denormal3() : dice.Signed3(),
                            dice.Signed3(), dice.Signed3(), dice.Signed3()};
  Matrix m = FromColumns(columns[0], columns[1], columns[2], columns[3]);
  recorder.Add(Decompose(m));
  recorder.AddInteger(Invert(m, &m) ? 1 : 0);
  recorder.Add(m);
  return {};
}

}  // namespace sinew::conformance
