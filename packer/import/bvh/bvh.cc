#include "sinew/packer/import/bvh/bvh.h"

#include <cfloat>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sinew/base/math/trigonometry.h"
#include "sinew/packer/import/bvh/scanner.h"
#include "sinew/packer/import/internal/encoding.h"
#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/raw/limits.h"
#include "sinew/packer/support/double_math.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unicode.h"
#include "sinew/packer/support/unique_names.h"

namespace sinew::packer::internal {
namespace {

// What BVH calls a channel: one number in each row of the motion.
struct ColumnKind {
  std::string_view name;
  Property property;
  size_t axis;
};

constexpr ColumnKind kColumnKinds[] = {
    {"Xposition", Property::kTranslation, 0}, {"Yposition", Property::kTranslation, 1},
    {"Zposition", Property::kTranslation, 2}, {"Xrotation", Property::kRotation, 0},
    {"Yrotation", Property::kRotation, 1},    {"Zrotation", Property::kRotation, 2},
    {"Xscale", Property::kScale, 0},          {"Yscale", Property::kScale, 1},
    {"Zscale", Property::kScale, 2},
};

// The columns that make one track.
struct Curve {
  struct Column {
    size_t index;
    size_t axis;
  };

  size_t joint;
  Property property;
  std::vector<Column> columns;
  std::vector<float> values;
};

// The quaternion q, then a turn about one of the axes that q leaves.
DoubleQuaternion TurnedAbout(const DoubleQuaternion& q, size_t axis, double degrees) {
  if (degrees == 0) return q;
  if (std::abs(degrees) > 720) degrees = std::fmod(degrees, 720);  // Exact, unlike in radians.
  const double half_angle = degrees * (std::numbers::pi / 360);
  const double sin = Sin(half_angle);
  const double cos = Cos(half_angle);
  const size_t next = (axis + 1) % 3;
  const size_t last = (axis + 2) % 3;
  DoubleQuaternion turned;
  turned.xyz[axis] = q.xyz[axis] * cos + q.w * sin;
  turned.xyz[next] = q.xyz[next] * cos + q.xyz[last] * sin;
  turned.xyz[last] = q.xyz[last] * cos - q.xyz[next] * sin;
  turned.w = q.w * cos - q.xyz[axis] * sin;
  return turned;
}

class BvhReader {
 public:
  BvhReader(std::string_view text, const ImportSettings& settings, Diagnostics& diagnostics)
      : scanner_(text), settings_(settings), diagnostics_(diagnostics) {}

  RawSource Read() && {
    scanner_.Expect("HIERARCHY");
    scanner_.Expect("ROOT");
    do {
      ReadTree();
    } while (scanner_.Accept("ROOT"));
    MakeNamesUnique();

    if (scanner_.AtEnd()) {
      Warn(scanner_.line(), "the file ends with no MOTION, so it gives only a skeleton");
    } else if (scanner_.Accept("MOTION")) {
      ReadMotion();
    } else {
      scanner_.FailExpecting("ROOT or MOTION", kCheckBraces);
    }
    return std::move(source_);
  }

 private:
  static constexpr char kCheckBraces[] = "Check that each '{' has one '}'.";

  std::vector<RawJoint>& joints() { return source_.skeleton.joints; }

  void Warn(size_t line, std::string cause, std::string fix = {}) {
    diagnostics_.Warning(std::to_string(line), std::move(cause), std::move(fix));
  }

  // Without recursion, so that no depth can overflow the stack.
  void ReadTree() {
    for (int open = ReadJoint(-1); open >= 0;) {
      const RawJoint& joint = joints()[static_cast<size_t>(open)];
      if (scanner_.Accept("}")) {
        open = joint.parent;
      } else if (scanner_.Accept("JOINT")) {
        open = ReadJoint(open);
      } else if (scanner_.Accept("End") || scanner_.Accept("EndSite")) {
        SkipEndSite();
      } else {
        scanner_.FailExpecting("JOINT, End Site or the '}' of " + Quoted(joint.name), kCheckBraces);
      }
    }
  }

  // Reads up to the joint's children, and returns its index.
  int ReadJoint(int parent) {
    const size_t index = joints().size();
    if (index == kMaxJoints) {
      scanner_.Fail("there are more joints than the limit of " + std::to_string(kMaxJoints));
    }
    RawJoint& joint = joints().emplace_back();
    joint.parent = parent;
    joint.name = ReadName();
    scanner_.Expect("{");

    const bool channels_first = scanner_.Accept("CHANNELS");
    if (channels_first) ReadChannels(index);
    joint.rest.translation = Metres(offsets_.emplace_back(ReadOffset()));
    if (!channels_first && scanner_.Accept("CHANNELS")) ReadChannels(index);
    return static_cast<int>(index);
  }

  std::string ReadName() {
    std::string name = scanner_.Name();
    if (IsUtf8(name)) return name;
    name = Latin1ToUtf8(name);
    if (!std::exchange(warned_of_encoding_, true)) {
      Warn(scanner_.line(), "names that are not UTF-8 are read as Latin-1, such as " + Quoted(name),
           "If that is wrong, save the file as UTF-8.");
    }
    return name;
  }

  Double3 ReadOffset() {
    scanner_.Expect("OFFSET");
    return {scanner_.Number(), scanner_.Number(), scanner_.Number()};
  }

  void SkipEndSite() {
    scanner_.Name();
    scanner_.Expect("{");
    ReadOffset();
    if (scanner_.Accept("CHANNELS")) scanner_.Count(0);
    if (!scanner_.Accept("}")) scanner_.FailExpecting("the '}' of an End Site", kCheckBraces);
  }

  void ReadChannels(size_t joint) {
    const size_t count = scanner_.Count(std::size(kColumnKinds));
    for (size_t i = 0; i < count; ++i) {
      const ColumnKind& kind = ReadColumnKind();
      Curve& curve = CurveOf(joint, kind.property);
      // Euler angles may turn about an axis twice, but two positions on one have no meaning.
      for (const Curve::Column& column : curve.columns) {
        if (column.axis == kind.axis && kind.property != Property::kRotation) {
          scanner_.Fail(std::string(kind.name) + " is listed twice");
        }
      }
      curve.columns.push_back({row_width_++, kind.axis});
    }
  }

  const ColumnKind& ReadColumnKind() {
    for (const ColumnKind& kind : kColumnKinds) {
      if (scanner_.Accept(kind.name)) return kind;
    }
    scanner_.FailExpecting("a channel such as Xposition, Yrotation or Zscale",
                           "Check the count after CHANNELS.");
  }

  Curve& CurveOf(size_t joint, Property property) {
    for (auto curve = curves_.rbegin(); curve != curves_.rend() && curve->joint == joint; ++curve) {
      if (curve->property == property) return *curve;
    }
    return curves_.emplace_back(Curve{joint, property, {}, {}});
  }

  void MakeNamesUnique() {
    std::vector<std::string*> given;
    for (RawJoint& joint : joints()) {
      if (!joint.name.empty()) given.push_back(&joint.name);
    }
    UniqueNames names;
    names.TakeAll(given);
    for (size_t i = 0; i < joints().size(); ++i) {
      if (joints()[i].name.empty()) joints()[i].name = names.Take("node" + std::to_string(i));
    }
  }

  void ReadMotion() {
    scanner_.Expect("Frames");
    scanner_.Accept(":");
    const size_t stated_rows = scanner_.Count(UINT32_MAX);
    const size_t frames_line = scanner_.line();

    if (!scanner_.Accept("FrameTime")) {
      scanner_.Expect("Frame");
      scanner_.Expect("Time");
    }
    scanner_.Accept(":");
    const double frame_time = scanner_.Number();

    // The stated count may lie.
    const size_t rows = row_width_ == 0 ? 0 : scanner_.CountWordsLeft() / row_width_;
    CheckLength(rows, frame_time);
    ReadRows(rows, stated_rows);
    if (rows > 0 && rows < stated_rows && scanner_.MayEndInsideANumber()) {
      scanner_.Fail("the file is cut short: it stops in row " + std::to_string(rows) + " of " +
                    std::to_string(stated_rows));
    }
    if (rows != stated_rows && row_width_ > 0) {
      Warn(frames_line, "Frames is " + std::to_string(stated_rows) + ", but there are " +
                            std::to_string(rows) + " rows of motion; the rows are used");
    }
    if (rows == 0) return;

    std::vector<double> times(rows);
    for (size_t i = 0; i < rows; ++i) times[i] = static_cast<double>(i) * frame_time;
    RawAnimation& clip = source_.animations.emplace_back();
    clip.name = "clip";
    for (Curve& curve : curves_) {
      clip.tracks.push_back({joints()[curve.joint].name, curve.property, Interpolation::kLinear,
                             times, std::move(curve.values)});
    }
  }

  // Comes before the rows are read, as their keys take many times the memory of their text.
  void CheckLength(size_t rows, double frame_time) {
    if (frame_time < 0 || (frame_time == 0 && rows > 1)) {
      scanner_.Fail("Frame Time is " + Digits(frame_time) + ", but must be above zero");
    }
    if (rows > kMaxKeys) {
      scanner_.Fail("there are more frames than the limit of " + std::to_string(kMaxKeys));
    }
    if (rows > 0 && static_cast<double>(rows - 1) * frame_time > kMaxSeconds) {
      scanner_.Fail("the clip is longer than the limit of " + Digits(kMaxSeconds) + " s",
                    "Frame Time is in seconds.");
    }
    const uint64_t allowance = SampleAllowance(scanner_.size());
    if (rows > allowance / joints().size()) {
      scanner_.Fail("the frames, times " + Counted(joints().size(), "joint") + ", are more than " +
                        Grouped(allowance) + " samples, which is the limit for a file of its size",
                    "Export fewer joints, or split the file.");
    }
  }

  void ReadRows(size_t rows, size_t stated_rows) {
    if (row_width_ == 0) {
      if (!scanner_.AtEnd()) scanner_.Fail("there is motion, but no joint has a channel");
      return;
    }
    for (Curve& curve : curves_) {
      curve.values.reserve(rows * static_cast<size_t>(Width(curve.property)));
    }

    std::vector<double> row(row_width_);
    while (!scanner_.AtEnd()) {
      ReadRow(row);
      for (Curve& curve : curves_) AddKey(row, curve);
    }
    // Short lines are taken for the parts of longer rows only if Frames bears that out.
    if (first_short_line_.line != 0 && rows != stated_rows) FailRow(first_short_line_);
  }

  struct LineWidth {
    size_t line = 0;
    size_t numbers = 0;
  };

  // A row may be wrapped over lines, but ends with one, so a lost number shifts no others unseen.
  void ReadRow(std::vector<double>& row) {
    LineWidth first = {scanner_.line(), 0};
    for (size_t i = 0; i < row.size(); ++i) {
      if (scanner_.AtEnd()) {
        scanner_.Fail("the file is cut short: its last row has " + std::to_string(i) + " of " +
                          std::to_string(row.size()) + " numbers",
                      kCopyAgain);
      }
      row[i] = scanner_.Number();
      if (scanner_.line() == first.line) ++first.numbers;
    }
    if (!scanner_.AtEndOfLine()) {
      for (; scanner_.line() == first.line && !scanner_.AtEndOfLine(); ++first.numbers) {
        scanner_.Number();
      }
      FailRow(first);
    }
    if (first.numbers < row.size() && first_short_line_.line == 0) first_short_line_ = first;
  }

  [[noreturn]] void FailRow(LineWidth width) const {
    Refuse(std::to_string(width.line), "the row has " + std::to_string(width.numbers) +
                                           " numbers, but the hierarchy has " +
                                           std::to_string(row_width_) + " channels");
  }

  void AddKey(const std::vector<double>& row, Curve& curve) const {
    const auto add = [&](Float3 v) { curve.values.insert(curve.values.end(), {v.x, v.y, v.z}); };
    if (curve.property == Property::kRotation) {
      DoubleQuaternion rotation;
      for (const auto& [index, axis] : curve.columns) {
        rotation = TurnedAbout(rotation, axis, row[index]);
      }
      add(Narrow(rotation.xyz));
      curve.values.push_back(static_cast<float>(rotation.w));
    } else if (curve.property == Property::kTranslation) {
      Double3 position = offsets_[curve.joint];
      for (const auto& [index, axis] : curve.columns) {
        position[axis] = row[index] + (settings_.add_positions_to_offsets ? position[axis] : 0);
      }
      add(Metres(position));
    } else {
      Double3 scale = kOnes;
      for (const auto& [index, axis] : curve.columns) scale[axis] = row[index];
      add(Narrow(scale));
    }
  }

  float Metres(double units) const {
    const double metres = units * settings_.scale;
    if (std::abs(metres) > FLT_MAX) scanner_.Fail(Digits(metres) + " m is too far for a float");
    return static_cast<float>(metres);
  }

  Float3 Metres(Double3 units) const { return {Metres(units.x), Metres(units.y), Metres(units.z)}; }

  BvhScanner scanner_;
  const ImportSettings& settings_;
  Diagnostics& diagnostics_;

  RawSource source_;
  std::vector<Double3> offsets_;  // For each joint, in the file's units.
  std::vector<Curve> curves_;
  size_t row_width_ = 0;
  LineWidth first_short_line_;
  bool warned_of_encoding_ = false;
};

}  // namespace

RawSource ImportBvh(std::string_view text, const ImportSettings& settings,
                    Diagnostics& diagnostics) {
  if (!(settings.scale > 0) || !std::isfinite(settings.scale)) {
    Refuse("", "the scale is " + Digits(settings.scale) + ", but must be finite and above zero");
  }
  return BvhReader(text, settings, diagnostics).Read();
}

}  // namespace sinew::packer::internal
