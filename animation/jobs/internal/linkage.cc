#include "sinew/animation/jobs/internal/linkage.h"

#include "sinew/animation/internal/scratch_arrays.h"
#include "sinew/animation/jobs/internal/joint_angles.h"

namespace sinew::internal {
namespace {

constexpr float kLargestError = 4;
constexpr float kLeverOfTurns = 0.2f;  // A radian counts as this length.
constexpr float kLeastSoftness = 1e-5f;
constexpr float kAnchorForce = 32;
constexpr float kLongestStep = 0.5f;
constexpr float kLeastRoom = 1e-4f;
constexpr float kStiffening = 1.5f;
constexpr float kMostMobileTravel = 0.15f;

Float3 AnglesOf(const Linkage::Node& node) {
  return {node.values[0], node.values[1], node.values[2]};
}
Float3 TravelOf(const Linkage::Node& node) {
  return {node.values[3], node.values[4], node.values[5]};
}
Quaternion TurnOf(const Linkage::Node& node) {
  return node.zero * FromTwistAndSwing(AnglesOf(node)) * Conjugate(node.axes);
}

Matrix ModelOf(const Linkage::Aim& aim) {
  return aim.node != nullptr ? aim.node->matrix * aim.link : aim.link;
}

// An aim can be no farther than `length` from `end`.
struct Tether {
  Float3 end;
  float length = 0;
};

// Along the nodes above an aim, short of any that also moves one of the `others`.
Tether TetherOf(const Linkage::Aim& aim, uint32_t others, float size) {
  Tether tether = {aim.place};
  for (const Linkage::Node* node = aim.node; node != nullptr && (node->goals & others) == 0;
       node = node->above) {
    const Float3 place = Translation(node->matrix);
    tether = {place - TravelOf(*node) * size,
              tether.length + Distance(tether.end, place) + Length(node->limits->travel)};
  }
  return tether;
}

// Takes X to the bone, and Y towards the hinge.
Quaternion AxesOf(const IkJoint& joint) {
  const Float3 x = Normalize(joint.bone), z = Normalize(Cross(x, Normalize(joint.hinge)));
  return RotationOf(FromColumns(x, Cross(z, x), z, {}));
}

}  // namespace

size_t Linkage::ScratchSize(size_t joints, size_t effectors) {
  const size_t freedoms = kFreedomsOfJoint * joints, goals = 2 * effectors;
  return ScratchArrays::SizeOf<Node>(joints) + ScratchArrays::SizeOf<Aim>(goals) +
         ScratchArrays::SizeOf<BoundedStep::Goal>(goals) +
         ScratchArrays::SizeOf<Freedom>(freedoms) +
         ScratchArrays::SizeOf<BoundedStep::Unknown>(freedoms) +
         ScratchArrays::SizeOf<Float3>(freedoms * goals) +
         ScratchArrays::SizeOf<float>(BoundedStep::WorkSize(goals));
}

Linkage::Linkage(const FullBodyIkJob& job, Span<const float> offsets) : body_(job.body) {
  ScratchArrays scratch(job.scratch);
  FindAims(job, scratch.Take<Aim>(2 * job.effectors.size()));
  FindNodes(job.joints, offsets, scratch.Take<Node>(job.joints.size()));
  LinkAims();
  FindFreedoms(job.joints, scratch.Take<Freedom>(kFreedomsOfJoint * nodes_.size()));
  step_ = {scratch.Take<BoundedStep::Unknown>(freedoms_.size()),
           scratch.Take<BoundedStep::Goal>(aims_.size()),
           scratch.Take<float>(BoundedStep::WorkSize(aims_.size()))};
  effects_ = scratch.Take<Float3>(freedoms_.size() * aims_.size());
  DropForces();
}

bool Linkage::Moves(int joint, int other) const {
  return joint == other || IsBelow(*body_.skeleton, other, joint);
}

Matrix Linkage::MatrixOf(int joint, Transform local) const {
  if (!body_.joint_scales.empty())
    local.scale = local.scale * body_.joint_scales[static_cast<size_t>(joint)];
  return ToMatrix(local);
}

// The lowest of the nodes that moves the joint, if any.
const Linkage::Node* Linkage::NodeOf(int joint) const {
  for (size_t i = nodes_.size(); joint != kNoJoint && i-- > 0;) {
    if (Moves(nodes_[i].limits->joint, joint)) return &nodes_[i];
  }
  return nullptr;
}

Matrix Linkage::LinkOf(int joint, const Node* node) const {
  if (node == nullptr)
    return joint == kNoJoint ? Matrix() : body_.model[static_cast<size_t>(joint)];
  Matrix link;
  for (; joint != node->limits->joint; joint = body_.skeleton->parent(joint)) {
    link = MatrixOf(joint, LocalOf(body_, joint)) * link;
  }
  return link;
}

void Linkage::FindAims(const FullBodyIkJob& job, Span<Aim> room) {
  size_t count = 0;
  for (const IkEffector& effector : job.effectors) {
    const auto slot = 2 * static_cast<size_t>(&effector - job.effectors.data());
    const Matrix& now = body_.model[static_cast<size_t>(effector.joint)];
    const float force = effector.is_anchor ? kAnchorForce : kForce;
    // The force fades with the last of the weight, so that letting go does not show.
    const auto faded = [&](float weight) { return force * Min(4 * weight, 1.0f); };
    const float weight = effector.weight * job.weight, turn = effector.rotation_weight * job.weight;
    if (weight > 0 || effector.is_anchor) {
      room[count++] = {.joint = effector.joint,
                       .slot = slot,
                       .asked = {.target = Lerp(Translation(now), effector.target, weight),
                                 .force = effector.is_anchor ? force : faded(weight)}};
    }
    if (turn > 0) {
      room[count++] = {
          .joint = effector.joint,
          .is_rotation = true,
          .slot = slot + 1,
          .asked = {.rotation = Slerp(RotationOf(now), Normalize(effector.rotation), turn),
                    .force = faded(turn)}};
    }
  }
  aims_ = {room.data(), count};
  for (Aim& aim : aims_) aim.pull = aim.asked;
}

// In the skeleton's order, so that each comes after those above it.
void Linkage::FindNodes(Span<const IkJoint> joints, Span<const float> offsets, Span<Node> room) {
  size_t count = 0;
  for (size_t i = 0; i < joints.size(); ++i) {
    const IkJoint& limits = joints[i];
    uint32_t goals = 0;
    for (size_t g = 0; g < aims_.size(); ++g) {
      const Aim& aim = aims_[g];
      const bool moves = aim.joint == limits.joint ? aim.is_rotation || limits.travel != Float3()
                                                   : Moves(limits.joint, aim.joint);
      goals |= uint32_t{moves} << g;
    }
    bool is_away = false;
    for (size_t k = 0; k < kFreedomsOfJoint && !offsets.empty(); ++k)
      is_away = is_away || Abs(offsets[kFreedomsOfJoint * i + k]) > kLeastRoom;
    if ((goals == 0 && !is_away) || limits.mobility == 0) continue;
    size_t at = count++;
    for (; at > 0 && room[at - 1].limits->joint > limits.joint; --at) room[at] = room[at - 1];
    room[at] = {.limits = &limits, .goals = goals};
  }
  for (size_t i = 0; i < count; ++i) {
    Start(room[i]);
    nodes_ = {room.data(), i + 1};
  }
}

void Linkage::Start(Node& node) const {
  const IkJoint& limits = *node.limits;
  const int parent = body_.skeleton->parent(limits.joint);
  node.above = NodeOf(parent);
  node.link = LinkOf(parent, node.above);
  node.local = LocalOf(body_, limits.joint);
  const Transform origin = limits.origin == RangeOrigin::kPose
                               ? node.local
                               : body_.skeleton->rest_transform(limits.joint);
  node.axes = AxesOf(limits);
  node.zero = Normalize(origin.rotation * Normalize(limits.neutral) * node.axes);
  const Float3 angles = ToTwistAndSwing(Conjugate(node.zero) * node.local.rotation * node.axes);
  node.start[0] = node.values[0] = angles.x;
  node.start[1] = node.values[1] = angles.y;
  node.start[2] = node.values[2] = angles.z;
}

void Linkage::LinkAims() {
  float longest = 0;
  for (Aim& aim : aims_) {
    aim.node = NodeOf(aim.joint);
    aim.link = LinkOf(aim.joint, aim.node);
    float length = 0;
    int end = aim.joint;
    for (const Node* node = aim.node; node != nullptr; node = node->above) {
      length += Distance(PlaceOf(body_, end), PlaceOf(body_, node->limits->joint));
      end = node->limits->joint;
    }
    longest = Max(longest, length);
  }
  if (longest > 1 / kFarthestPoint && longest < kFarthestPoint) size_ = longest;
}

void Linkage::FindFreedoms(Span<const IkJoint> joints, Span<Freedom> room) {
  size_t count = 0;
  for (Node& node : nodes_) {
    const IkJoint& limits = *node.limits;
    const AngleRange ranges[] = {limits.twist, limits.bend, limits.tilt};
    for (size_t i = 0; i < kFirstTravel; ++i) {
      const float min = MeasureOfAngle(ranges[i].min), max = MeasureOfAngle(ranges[i].max);
      const Freedom freedom = {&node, i, Min(min, node.start[i]), Max(max, node.start[i]),
                               (min + max) / 2};
      if (freedom.max - freedom.min > kLeastRoom) room[count++] = freedom;
    }
    const float travels[] = {limits.travel.x / size_, limits.travel.y / size_,
                             limits.travel.z / size_};
    for (size_t i = 0; i < 3; ++i) {
      if (travels[i] > 0) room[count++] = {&node, kFirstTravel + i, -travels[i], travels[i], 0};
    }
  }
  freedoms_ = {room.data(), count};
  for (Freedom& freedom : freedoms_) {
    freedom.slot = kFreedomsOfJoint * static_cast<size_t>(freedom.node->limits - joints.data()) +
                   freedom.which;
  }
}

float Linkage::MeasureErrors() {
  for (Node& node : nodes_) {
    node.parent = node.above != nullptr ? node.above->matrix * node.link : node.link;
    node.matrix = node.parent * MatrixOf(node.limits->joint,
                                         {node.local.translation, TurnOf(node), node.local.scale});
    node.matrix.columns[3] += ToFloat4(TravelOf(node) * size_, 0);
  }
  float largest = 0;
  for (size_t g = 0; g < aims_.size(); ++g) {
    Aim& aim = aims_[g];
    const Matrix matrix = ModelOf(aim);
    aim.place = Translation(matrix);
    const Float3 error = aim.is_rotation
                             ? MeasureOfTurn(aim.pull.rotation * Conjugate(RotationOf(matrix))) *
                                   (kLeverOfTurns * size_)
                             : aim.pull.target - aim.place;
    const float length = Clamp(Length(error) / size_, 0, kLargestError);
    step_.goals[g].error = aim.error = Normalize(error) * length;
    step_.goals[g].softness =
        (length + aim.pull.slack + kLeastSoftness) / Max(aim.pull.force, kLeastSoftness);
    largest = Max(largest, length);
  }
  return largest;
}

Float3 Linkage::FadedError(const Aim& aim) {
  return aim.error * Min(aim.asked.force / kForce, 1.0f);
}

float Linkage::LargestFadedError() const {
  float largest = 0;
  for (const Aim& aim : aims_) largest = Max(largest, Length(FadedError(aim)));
  return largest;
}

Quaternion Linkage::RotationNow(const Aim& aim) { return RotationOf(ModelOf(aim)); }

float Linkage::OffsetOf(const Freedom& freedom) const {
  return (freedom.value() - freedom.start()) * (freedom.which < kFirstTravel ? 1 : size_);
}

void Linkage::SetOffset(const Freedom& freedom, float offset) const {
  const float change = offset / (freedom.which < kFirstTravel ? 1 : size_);
  freedom.value() = Clamp(freedom.start() + change, freedom.min, freedom.max);
}

bool Linkage::IsBeyondReach() const {
  for (size_t g = 0; g < aims_.size(); ++g) {
    if (aims_[g].is_rotation) continue;
    const Tether tether = TetherOf(aims_[g], 0, size_);
    if (Distance(aims_[g].pull.target, tether.end) > tether.length) return true;
    for (size_t h = 0; h < g; ++h) {
      if (aims_[h].is_rotation) continue;
      const Tether a = TetherOf(aims_[g], uint32_t{1} << h, size_),
                   b = TetherOf(aims_[h], uint32_t{1} << g, size_);
      if (Distance(aims_[g].pull.target, aims_[h].pull.target) >
          a.length + Distance(a.end, b.end) + b.length)
        return true;
    }
  }
  return false;
}

float Linkage::Descend(int steps) {
  float error = MeasureErrors();
  for (int i = 0; i < steps && error > kTolerance; ++i) {
    Step();
    error = MeasureErrors();
  }
  return error;
}

void Linkage::DropForces() {
  for (BoundedStep::Goal& goal : step_.goals) goal.force = {};
}

// Writes how each goal moves with the freedom, and gives the load that their forces put on it.
float Linkage::FindEffects(const Freedom& freedom, const Inverter& to_parent,
                           Float3* effects) const {
  const Node& node = *freedom.node;
  if (freedom.which >= kFirstTravel) {
    constexpr Float3 kAxes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    ForEachBit(node.goals, [&](size_t g) {
      effects[g] = aims_[g].is_rotation ? Float3() : kAxes[freedom.which - kFirstTravel];
    });
    return 0;
  }
  const Float3 spin = Rotate(node.zero, SpinOf(AnglesOf(node), static_cast<int>(freedom.which)));
  float load = 0;
  ForEachBit(node.goals, [&](size_t g) {
    float lever = kLeverOfTurns;
    if (aims_[g].is_rotation) {
      const float signed_lever = to_parent.mirrors() ? -lever : lever;
      effects[g] = Normalize(TransformVector(node.parent, spin)) * (Length(spin) * signed_lever);
    } else {
      // The joint turns in its parent's space, which may be stretched or mirrored.
      const Float3 arm = (aims_[g].place - Translation(node.matrix)) / size_;
      effects[g] = TransformVector(node.parent, Cross(spin, to_parent(arm)));
      lever = Length(arm);
    }
    load += lever * Length(step_.goals[g].force);
  });
  return load;
}

void Linkage::Step() {
  size_t i = 0;
  for (const Node& node : nodes_) {
    const Inverter to_parent(node.parent);
    for (; i < freedoms_.size() && freedoms_[i].node == &node; ++i) {
      const Freedom& freedom = freedoms_[i];
      Float3* effects = effects_.data() + i * aims_.size();
      const float load = FindEffects(freedom, to_parent, effects);
      const float mobility =
          freedom.which < kFirstTravel ? node.mobility : Min(node.mobility, kMostMobileTravel);
      // A joint under load stiffens, as a pendulum does, or it would swing past a far target.
      step_.unknowns[i] = {.goals = node.goals,
                           .effects = effects,
                           .mobility = mobility / (1 + kStiffening * mobility * load),
                           .low = Max(freedom.min - freedom.value(), -kLongestStep),
                           .high = Min(freedom.max - freedom.value(), kLongestStep)};
    }
  }
  step_.Solve();
  for (i = 0; i < freedoms_.size(); ++i) {
    const Freedom& freedom = freedoms_[i];
    freedom.value() = Clamp(freedom.value() + step_.unknowns[i].step, freedom.min, freedom.max);
  }
}

void Linkage::WritePose() const {
  for (const Node& node : nodes_) {
    Transform local = node.local;
    if (AnglesOf(node) != Float3{node.start[0], node.start[1], node.start[2]})
      local.rotation = Normalize(TurnOf(node));
    const Float3 travel = InverseTransformVector(node.parent, TravelOf(node) * size_);
    if (IsWithinRange(travel)) local.translation += travel;
    SetLocal(body_, node.limits->joint, local);
  }
  for (const Node& node : nodes_) {
    if (node.above == nullptr) UpdateFrom(body_, node.limits->joint);
  }
}

}  // namespace sinew::internal
