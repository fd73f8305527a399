#include "sinew/packer/retarget/write_retargeter.h"

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <functional>
#include <utility>

#include "sinew/animation/internal/pose_layout.h"
#include "sinew/animation/internal/retargeter_format.h"
#include "sinew/animation/internal/skeleton_format.h"
#include "sinew/packer/link/asset_writer.h"

namespace sinew::packer::retarget {
namespace {

namespace format = sinew::internal;
using format::kBlockLanes;

// first * source[channel] * after * source[channel] * after ...
struct Product {
  struct Factor {
    int channel;
    float sign;
    Quaternion after;
  };

  void Times(Quaternion constant) {
    Quaternion& last = factors.empty() ? first : factors.back().after;
    last = Normalize(last * constant);
  }

  int channel;
  Quaternion first;
  std::vector<Factor> factors;
};

void SetLane(format::RotationRows& rows, size_t lane, Quaternion q) {
  rows[0][lane] = q.x;
  rows[1][lane] = q.y;
  rows[2][lane] = q.z;
  rows[3][lane] = q.w;
}

void SetRest(format::RetargetLegStep& step, size_t leg, const Transform& rest) {
  float block[format::kBlockFloats];
  format::WriteTransform(rest, block);
  for (size_t row = 0; row < format::kBlockRows; ++row)
    step.rest[row][leg] = block[row * kBlockLanes];
}

format::RetargetLegStep IdleLegStep() {
  format::RetargetLegStep step = {};
  for (size_t leg = 0; leg < format::RetargetLegStep::kLegs; ++leg) {
    SetRest(step, leg, {});
    step.standing[leg] = format::RetargetLegStep::kNotAFoot;
  }
  return step;
}

void WritePose(const ChannelOrder& order, AssetWriter& writer) {
  const PoseShape& shape = order.shape;
  std::vector<PoseStorage> memory(shape.storage_size());
  const Pose pose(shape, memory);
  pose.SetIdentity();
  for (int i = 0; i < shape.channel_count(); ++i) {
    const OrderedChannel& channel = order.channels[i];
    static_cast<void>(i < shape.transform_count ? pose.SetTransform(i, channel.rest)
                                                : pose.SetValue(i, channel.rest_value));
  }
  std::vector<format::PoseQuad> quads(memory.size() * 4);
  std::memcpy(quads.data(), memory.data(), memory.size() * sizeof(PoseStorage));
  writer.Array(quads);
}

// In model space, a joint of the target keeps a fixed turn from the one that it follows. Its local
// rotation then only depends on the source's joints between its own leader and its parent's.
class Folder {
 public:
  explicit Folder(const Match& match)
      : match_(match), source_(match.source), target_(match.target), base_(target_.rig.order) {
    std::vector<Product> products;
    for (int joint = 0; joint < static_cast<int>(target_.skeleton.joints.size()); ++joint) {
      const int channel = base_.channel_of_joint[joint];
      if (channel < 0) continue;
      base_.channels[channel].rest = target_.reference.local[joint];
      if (Leader(joint) < 0) continue;
      Product product = ProductOf(joint);
      if (product.factors.empty()) {
        base_.channels[channel].rest.rotation = product.first;
      } else {
        products.push_back(std::move(product));
      }
      if (!Travels(joint)) continue;
      AddTravel(joint);
      if (IsHips(joint) && source_.rig.order.shape.transform_count > 0)
        AddFooting(*match.map.bodies);
    }
    std::ranges::stable_sort(products, std::greater(),
                             [](const Product& product) { return product.factors.size(); });
    for (size_t i = 0; i < products.size(); ++i) AddToBatch(products[i], i % kBlockLanes);
    AddValues();
  }

  void Write(AssetWriter& writer) const {
    for (const PoseShape& shape : {source_.rig.order.shape, base_.shape}) {
      writer << shape.channels_hash << shape.transform_count << shape.value_count;
    }
    writer << match_.scale;
    for (const size_t count : {batches_.size(), factors_.size(), travels_.size(), links_.size(),
                               footings_.size(), leg_steps_.size(), values_.size()}) {
      writer << static_cast<uint32_t>(count);
    }
    writer.Array(batches_);
    writer.Array(factors_);
    writer.Array(travels_);
    writer.Array(links_);
    writer.Array(footings_);
    writer.Array(leg_steps_);
    writer.Array(values_);
    WritePose(source_.rig.order, writer);
    WritePose(base_, writer);
  }

 private:
  int Leader(int joint) const { return joint < 0 ? -1 : match_.map.source_of[joint]; }
  int Parent(int joint) const { return target_.skeleton.joints[joint].parent; }
  int SourceParent(int joint) const { return source_.skeleton.joints[joint].parent; }
  bool IsHips(int joint) const {
    return match_.map.bodies && joint == match_.map.bodies->target[BodyPart::kHips];
  }

  // The nearest ancestor that follows the source, or -1.
  int Anchor(int joint) const {
    do joint = Parent(joint);
    while (joint >= 0 && Leader(joint) < 0);
    return joint;
  }

  // From the space of `joint` to that of the leader of `follower`, which is it or its anchor.
  Quaternion Offset(int joint, int follower) const {
    const Quaternion alignment = follower < 0 ? Quaternion() : match_.alignment[follower];
    return Conjugate(source_.reference.Model(Leader(follower)).rotation) * alignment *
           target_.reference.Model(joint).rotation;
  }

  Product ProductOf(int joint) const {
    const int anchor = Anchor(joint);
    Product product = {base_.channel_of_joint[joint], Conjugate(Offset(Parent(joint), anchor))};
    const auto times = [&](int link, float sign) {
      const int channel = source_.rig.order.channel_of_joint[link];
      const Quaternion rest = source_.reference.local[link].rotation;
      if (channel < 0) return product.Times(sign < 0 ? Conjugate(rest) : rest);
      product.factors.push_back({channel, sign});
    };
    int fork = Leader(anchor);
    for (; !IsAtOrBelow(source_.skeleton, Leader(joint), fork); fork = SourceParent(fork)) {
      times(fork, -1);
    }
    for (const int link : ChainBetween(source_.skeleton, fork, Leader(joint))) times(link, 1);
    product.Times(Offset(joint, joint));
    return product;
  }

  void AddToBatch(const Product& product, size_t lane) {
    if (lane == 0) {
      format::RetargetBatch& batch = batches_.emplace_back();
      format::RetargetFactor unused = {};
      std::ranges::fill(batch.first[3], 1.0f);
      std::ranges::fill(unused.after[3], 1.0f);
      factors_.insert(factors_.end(), product.factors.size(), unused);
    }
    format::RetargetBatch& batch = batches_.back();
    batch.lengths[lane] = static_cast<uint32_t>(product.factors.size());
    batch.outputs[lane] = static_cast<uint32_t>(format::TransformOffset(product.channel));
    SetLane(batch.first, lane, product.first);
    format::RetargetFactor* factor = &factors_[factors_.size() - batch.lengths[0]];
    for (const auto& [channel, sign, after] : product.factors) {
      factor->inputs[lane] = static_cast<int32_t>(format::TransformOffset(channel));
      factor->signs[lane] = sign;
      SetLane(factor++->after, lane, after);
    }
  }

  // The joints that carry the whole body: a humanoid's hips, or else all down to the first branch.
  // Below them, bones keep the target's lengths.
  bool Travels(int joint) const {
    const int anchor = Anchor(joint);
    if (target_.skeleton.joints[joint].channel == ChannelType::kRotation) return false;
    if (!IsAtOrBelow(source_.skeleton, Leader(joint), Leader(anchor))) return false;
    if (anchor < 0 || IsHips(joint)) return true;
    if (Parent(joint) != anchor || SourceParent(Leader(joint)) != Leader(anchor)) return false;
    for (int other = 0; other < static_cast<int>(target_.skeleton.joints.size()); ++other) {
      const bool is_in_line = IsAtOrBelow(target_.skeleton, other, joint) ||
                              IsAtOrBelow(target_.skeleton, joint, other);
      const bool branches = Leader(other) >= 0 && !is_in_line && Anchor(other) >= 0;
      if (branches) return false;
    }
    return true;
  }

  void AddTravel(int joint) {
    const Stance &source = source_.reference, &target = target_.reference;
    const int anchor = Anchor(joint), leader = Leader(joint);
    // In the reference pose, the source's `point` and the target's joint at `place` go together.
    Float3 point = source.Place(leader), place = target.Place(joint);
    if (const auto& bodies = match_.map.bodies; IsHips(joint)) {
      // The tops of the legs follow each other, wherever the rigs put the hips. Then the ankles do.
      const Float3 to_hips = place - Seat(target, bodies->target);
      point =
          Seat(source, bodies->source) + Rotate(match_.alignment[joint], to_hips) / match_.scale;
      if (anchor < 0) {
        place = point * match_.scale;
        place.y += StandingHeight(target_, bodies->target, BodyPart::kLeftFoot) -
                   StandingHeight(source_, bodies->source, BodyPart::kLeftFoot) * match_.scale;
      }
    }

    const Transform to_parent = Inverse(target.Model(Parent(joint)));
    const Quaternion back = anchor < 0 ? Quaternion() : Conjugate(match_.alignment[anchor]);
    const Transform above = source.Model(Leader(anchor));
    const auto carry = [&](Float3 v) {
      return TransformVector(to_parent, Rotate(back, TransformVector(above, v)) * match_.scale);
    };
    format::RetargetTravel travel = {
        .channel = static_cast<uint32_t>(base_.channel_of_joint[joint]),
        .point = TransformPoint(Inverse(source.Model(leader)), point),
        .x = carry({1, 0, 0}),
        .y = carry({0, 1, 0}),
        .z = carry({0, 0, 1}),
        .shift = TransformPoint(to_parent, place) - carry(TransformPoint(Inverse(above), point))};
    for (int link = leader; link != Leader(anchor);
         link = SourceParent(link), ++travel.link_count) {
      links_.push_back({source_.rig.order.channel_of_joint[link], source.local[link]});
    }
    travels_.push_back(travel);
  }

  static float StandingHeight(const Side& side, const Humanoid& body, BodyPart part) {
    return side.floor.height + side.reference.Place(body[part]).y -
           LowestFootJoint(side.reference, body);
  }

  void AddFooting(const JointMap::Bodies& bodies) {
    const int hips = bodies.target[BodyPart::kHips];
    footings_.push_back(
        {.channel = static_cast<uint32_t>(base_.channel_of_joint[hips]),
         .up = TransformVector(Inverse(target_.reference.Model(Parent(hips))), {0, 1, 0}),
         .scale = match_.scale,
         .leg_length = LegLength(source_.reference, bodies.source),
         .slack_above = source_.floor.slack_above,
         .slack_below = source_.floor.slack_below});
    using enum BodyPart;
    AddLeg(0, source_, bodies.source, kLeftFoot, kLeftToes);
    AddLeg(1, source_, bodies.source, kRightFoot, kRightToes);
    AddLeg(2, target_, bodies.target, kLeftFoot, kLeftToes);
    AddLeg(3, target_, bodies.target, kRightFoot, kRightToes);
  }

  void AddLeg(size_t leg, const Side& side, const Humanoid& body, BodyPart ankle, BodyPart toes) {
    const bool has_toes = IsAtOrBelow(side.skeleton, body[toes], body[ankle]);
    const std::vector<int> way = ChainBetween(side.skeleton, -1, body[has_toes ? toes : ankle]);
    leg_steps_.resize(std::max(leg_steps_.size(), way.size()), IdleLegStep());
    for (size_t i = 0; i < way.size(); ++i) {
      format::RetargetLegStep& step = leg_steps_[i];
      if (const int channel = side.rig.order.channel_of_joint[way[i]]; channel >= 0) {
        step.inputs[leg] = static_cast<uint32_t>(format::TransformOffset(channel));
        step.moves[leg] = 1;
      }
      SetRest(step, leg, side.reference.local[way[i]]);
      for (const BodyPart part : {ankle, toes}) {
        if (way[i] == body[part]) step.standing[leg] = StandingHeight(side, body, part);
      }
    }
  }

  void AddValues() {
    const ChannelOrder& source = source_.rig.order;
    for (uint16_t output = 0; output < base_.shape.value_count; ++output) {
      const int input = source.Find(base_.channels[base_.shape.transform_count + output].name) -
                        source.shape.transform_count;
      if (input >= 0) values_.push_back({static_cast<uint16_t>(input), output});
    }
  }

  const Match& match_;
  const Side &source_, &target_;
  ChannelOrder base_;  // The target's, with the base pose for its rest.
  std::vector<format::RetargetBatch> batches_;
  std::vector<format::RetargetFactor> factors_;
  std::vector<format::RetargetTravel> travels_;
  std::vector<format::RetargetLink> links_;
  std::vector<format::RetargetFooting> footings_;
  std::vector<format::RetargetLegStep> leg_steps_;
  std::vector<format::RetargetValue> values_;
};

}  // namespace

std::vector<uint8_t> WriteRetargeter(const Match& match, ByteOrder byte_order) {
  AssetWriter writer(byte_order);
  Folder(match).Write(writer);
  return writer.Finish();
}

}  // namespace sinew::packer::retarget
