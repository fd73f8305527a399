#include "sinew/packer/compress/internal/quantize.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "sinew/animation/internal/clip_format.h"
#include "sinew/packer/compress/internal/kernels/row_search.h"

namespace sinew::packer::internal {
namespace {

using sinew::internal::kKnotSpacing;
using sinew::internal::RowScale;
using sinew::internal::RowSearch;
using sinew::internal::SourceMatrix;
using sinew::internal::StoredNumber;

// At a 32nd of the finest step, an integer can need all of its 32 bits.
constexpr int kFinestCode = 80;

// Coarsest first: each frame comes after those that predict it.
std::vector<size_t> EncodingOrder(size_t last) {
  std::vector<size_t> order = {0};
  for (size_t knot = 0; knot < last; knot += kKnotSpacing) {
    const size_t next = std::min(knot + kKnotSpacing, last);
    order.push_back(next);
    for (size_t spacing = kKnotSpacing / 2; spacing > 0; spacing /= 2) {
      for (size_t frame = knot + spacing; frame < next; frame += 2 * spacing)
        order.push_back(frame);
    }
  }
  return order;
}

// What the search needs of a frame besides its batch.
struct Target {
  Numbers numbers;
  std::vector<SourceMatrix> model;
};

class Quantizer {
 public:
  Quantizer(const ErrorMeasure& measure, const Chart& chart, const std::vector<Frame>& frames,
            const ComponentPlan& plan, bool checks, FrameBatch& batch)
      : measure_(measure),
        chart_(chart),
        frames_(frames),
        plan_(plan),
        checks_(checks),
        last_(frames.size() - 1),
        batch_(batch),
        scratch_(measure.rig().joint_count() * RowSearch::kScratchPerJoint) {
    rows_.width = plan.components.size();
    rows_.scale_codes.resize(frames.size());
    rows_.integers.resize(frames.size() * rows_.width);
    for (size_t i = 0; i < batch_.numbers().size(); ++i) {
      stored_.push_back({plan.numbers[i].value, plan.numbers[i].step});
      if (plan.numbers[i].storage == Storage::kComponent) ++joint_components_;
    }
  }

  std::optional<Rows> Run() && {
    const std::vector<size_t> order = EncodingOrder(last_);
    for (size_t first = 0; first < order.size(); first += kBatchSize) {
      const size_t count = std::min(kBatchSize, order.size() - first);
      for (size_t i = 0; i < count; ++i) Load(order[first + i], i);
      batch_.FindEffects(count, plan_.adjustable);
      for (size_t i = 0; i < count; ++i) {
        if (!Encode(order[first + i], i)) return std::nullopt;
      }
    }
    return std::move(rows_);
  }

 private:
  void Load(size_t frame, size_t in_batch) {
    Target& target = targets_[in_batch];
    measure_.PoseSource(frames_[frame].time, posture_);
    chart_.ToNumbers(posture_.local, target.numbers);
    batch_.SetFrame(in_batch, target.numbers);
    target.model.resize(posture_.model.size());
    for (size_t joint = 0; joint < target.model.size(); ++joint) {
      const auto& [axes, origin] = posture_.model[joint];
      target.model[joint] = {{Narrow(axes[0]), Narrow(axes[1]), Narrow(axes[2])},
                             Narrow(origin),
                             Narrow(origin - Widen(Narrow(origin)))};
    }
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

  // What the prediction of a component misses, in steps.
  double Miss(const Target& target, size_t c) const {
    const size_t i = plan_.components[c];
    return target.numbers[i] / plan_.numbers[i].step - predictions_[c];
  }

  // Values come after the joints' components. Their steps hold at any scale, so need no search.
  bool ValuesNeedARow(const Target& target) const {
    for (size_t c = joint_components_; c < rows_.width; ++c) {
      if (std::abs(Miss(target, c)) > 0.5) return true;
    }
    return false;
  }

  bool Encode(size_t frame, size_t in_batch) {
    const Target& target = targets_[in_batch];
    Predict(frame);
    const int code = sinew::internal::SearchRow(
        RowSearch{.joints = batch_.joints(),
                  .source = target.model.data(),
                  .share = static_cast<float>(frames_[frame].share),
                  .stored = stored_.data(),
                  .targets = batch_.numbers().data(),
                  .effects = batch_.effects().data(),
                  .frame = in_batch,
                  .first_code = checks_ && !ValuesNeedARow(target) ? RowSearch::kEmptyRow : 0,
                  .last_code = kFinestCode,
                  .checks = checks_,
                  .scratch = scratch_.data(),
                  .predictions = predictions_.data(),
                  .integers = {rows_[frame], joint_components_}});
    if (code == RowSearch::kNoRow) return false;
    if (code == RowSearch::kEmptyRow) return true;

    rows_.scale_codes[frame] = static_cast<uint8_t>(code);
    const double scale = RowScale(rows_.scale_codes[frame]);
    for (size_t c = joint_components_; c < rows_.width; ++c) {
      const double integer = std::round(Miss(target, c) / scale);
      rows_[frame][c] = static_cast<int32_t>(std::clamp(integer, -2e9, 2e9));
    }
    return true;
  }

  const ErrorMeasure& measure_;
  const Chart& chart_;
  const std::vector<Frame>& frames_;
  const ComponentPlan& plan_;
  const bool checks_;
  const size_t last_;
  std::vector<StoredNumber> stored_;
  size_t joint_components_ = 0;
  Rows rows_;

  // The frames in hand.
  FrameBatch& batch_;
  std::array<Target, kBatchSize> targets_;
  Posture posture_;
  std::vector<float> predictions_;
  std::vector<Batch> scratch_;
};

}  // namespace

std::optional<Rows> Quantize(const ErrorMeasure& measure, const Chart& chart,
                             const std::vector<Frame>& frames, const ComponentPlan& plan,
                             bool checks, FrameBatch& batch) {
  return Quantizer(measure, chart, frames, plan, checks, batch).Run();
}

}  // namespace sinew::packer::internal
