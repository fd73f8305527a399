#include "sinew/packer/compress/internal/quantize.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "sinew/animation/internal/clip_format.h"
#include "sinew/packer/compress/internal/row_search.h"
#include "sinew/packer/compress/internal/sensitivity.h"

namespace sinew::packer::internal {
namespace {

using sinew::internal::kKnotSpacing;
using sinew::internal::RowScale;
using sinew::internal::RowSearch;
using sinew::internal::SearchComponent;
using sinew::internal::SearchJoint;

// At a 32nd of the finest step, an integer can need all of its 32 bits.
constexpr int kFinestCode = 80;

struct alignas(64) Scratch {
  float floats[16];
};

class Quantizer {
 public:
  Quantizer(const ErrorMeasure& measure, const Chart& chart, const std::vector<Frame>& frames,
            const ComponentPlan& plan, bool checks)
      : measure_(measure),
        chart_(chart),
        frames_(frames),
        plan_(plan),
        checks_(checks),
        last_(frames.size() - 1),
        sensitivity_(measure, chart),
        joints_(measure.rig().joint_count()) {
    rows_.width = plan.components.size();
    rows_.scale_codes.resize(frames.size());
    rows_.integers.resize(frames.size() * rows_.width);
    DescribeRig();
  }

  std::optional<Rows> Run() && {
    if (!Encode(0)) return std::nullopt;
    for (size_t knot = 0; knot < last_; knot += kKnotSpacing) {
      const size_t next = std::min(knot + kKnotSpacing, last_);
      if (!Encode(next)) return std::nullopt;
      for (size_t spacing = kKnotSpacing / 2; spacing > 0; spacing /= 2) {
        for (size_t frame = knot + spacing; frame < next; frame += 2 * spacing) {
          if (!Encode(frame)) return std::nullopt;
        }
      }
    }
    return std::move(rows_);
  }

 private:
  void DescribeRig() {
    const Rig& rig = measure_.rig();
    for (size_t j = 0; j < joints_.size(); ++j) {
      SearchJoint& joint = joints_[j];
      joint.parent = rig.joints[j].parent;
      joint.markers = Narrow(measure_.markers(j));
      joint.rest_rotation = PackedRest(rig.skeleton.joints[j].rest).rotation;
      if (const auto& centre = chart_.packed_centre(j)) {
        joint.keyed_rotation = true;
        joint.centre = Narrow({1.0 * (*centre)[0], 1.0 * (*centre)[1], 1.0 * (*centre)[2]});
      }
      for (size_t slot = 0; slot < kJointSlots; ++slot) {
        const NumberPlan& number = plan_.numbers[j * kJointSlots + slot];
        joint.numbers[slot] = number.value;
        if (number.storage != Storage::kComponent) continue;
        ++joint.component_count;
        SearchComponent& component = components_.emplace_back();
        component.slot = static_cast<uint32_t>(slot);
        component.step = number.step;
      }
    }
    scratch_.resize(RowSearch::ScratchSize(joints_.size(), components_.size()) / 16 + 1);
  }

  void AddRow(size_t frame, float weight) {
    const float scaled = weight * RowScale(rows_.scale_codes[frame]);
    const int32_t* row = rows_[frame];
    for (size_t i = 0; i < rows_.width; ++i) predictions_[i] += static_cast<float>(row[i]) * scaled;
  }

  // Sums the coarser rows with the decoder's weights, in its order.
  void Predict(size_t frame) {
    predictions_.assign(rows_.width, 0);
    if (frame % kKnotSpacing == 0 || frame == last_) return;
    const auto ratio = [](size_t a, size_t b) {
      return static_cast<float>(a) / static_cast<float>(b);
    };
    const size_t before = frame - frame % kKnotSpacing;
    const size_t after = std::min(before + kKnotSpacing, last_);
    AddRow(before, 1 - ratio(frame - before, after - before));
    AddRow(after, ratio(frame - before, after - before));
    for (size_t spacing = kKnotSpacing / 2; frame % spacing != 0; spacing /= 2) {
      const size_t peak = (frame - frame % spacing) | spacing;
      if (peak >= last_) continue;
      AddRow(peak, 1 - (frame < peak ? ratio(peak - frame, spacing)
                                     : ratio(frame - peak, std::min(spacing, last_ - peak))));
    }
  }

  void DescribeFrame(const Frame& frame) {
    measure_.PoseSource(frame.time, posture_);
    chart_.ToNumbers(posture_.local, numbers_);
    sensitivity_.Analyse(posture_, numbers_, plan_.adjustable);

    for (size_t j = 0; j < joints_.size(); ++j) {
      SearchJoint& joint = joints_[j];
      const DoubleMatrix& model = posture_.model[j];
      joint.origin = Narrow(model.origin);
      joint.origin_remainder = Narrow(model.origin - Widen(joint.origin));
      joint.tolerance = static_cast<float>(measure_.rig().joints[j].tolerance * frame.share);
      Double3 fixed_turn;
      for (size_t axis = 0; axis < 3; ++axis) {
        joint.axes[axis] = Narrow(model.axes[axis]);
        const size_t i = j * kJointSlots + kTurnSlot + axis;
        if (plan_.numbers[i].storage == Storage::kComponent) continue;
        fixed_turn = fixed_turn + sensitivity_[i].axis * (plan_.numbers[i].value - numbers_[i]);
      }
      joint.fixed_turn = Narrow(fixed_turn);
    }
    for (size_t c = 0; c < components_.size(); ++c) {
      const size_t i = plan_.components[c];
      const Twist& gain = sensitivity_[i].gain;
      SearchComponent& component = components_[c];
      component.target = static_cast<float>(numbers_[i]);
      component.prediction = predictions_[c];
      component.axis = Narrow(sensitivity_[i].axis);
      component.turn_gain = Narrow({gain[0], gain[1], gain[2]});
      component.shift_gain = Narrow({gain[3], gain[4], gain[5]});
      joints_[i / kJointSlots].numbers[component.slot] = component.target;
    }
  }

  // What the prediction of a component misses, in steps.
  double Miss(size_t c) const {
    const size_t i = plan_.components[c];
    return numbers_[i] / plan_.numbers[i].step - predictions_[c];
  }

  // Values come after the joints' components. Their steps hold at any scale, so need no search.
  bool ValuesNeedARow() const {
    for (size_t c = components_.size(); c < rows_.width; ++c) {
      if (std::abs(Miss(c)) > 0.5) return true;
    }
    return false;
  }

  bool Encode(size_t frame) {
    Predict(frame);
    DescribeFrame(frames_[frame]);
    const int code = sinew::internal::SearchRow(
        RowSearch{.joints = joints_,
                  .components = components_,
                  .first_code = checks_ && !ValuesNeedARow() ? RowSearch::kEmptyRow : 0,
                  .last_code = kFinestCode,
                  .checks = checks_,
                  .scratch = scratch_.front().floats,
                  .integers = rows_[frame]});
    if (code == RowSearch::kNoRow) return false;
    if (code == RowSearch::kEmptyRow) return true;

    rows_.scale_codes[frame] = static_cast<uint8_t>(code);
    const double scale = RowScale(rows_.scale_codes[frame]);
    for (size_t c = components_.size(); c < rows_.width; ++c) {
      rows_[frame][c] = static_cast<int32_t>(std::clamp(std::round(Miss(c) / scale), -2e9, 2e9));
    }
    return true;
  }

  const ErrorMeasure& measure_;
  const Chart& chart_;
  const std::vector<Frame>& frames_;
  const ComponentPlan& plan_;
  const bool checks_;
  const size_t last_;
  Rows rows_;

  // The frame in hand.
  Posture posture_;
  Numbers numbers_;
  Sensitivity sensitivity_;
  std::vector<float> predictions_;
  std::vector<SearchJoint> joints_;
  std::vector<SearchComponent> components_;
  std::vector<Scratch> scratch_;
};

}  // namespace

std::optional<Rows> Quantize(const ErrorMeasure& measure, const Chart& chart,
                             const std::vector<Frame>& frames, const ComponentPlan& plan,
                             bool checks) {
  return Quantizer(measure, chart, frames, plan, checks).Run();
}

}  // namespace sinew::packer::internal
