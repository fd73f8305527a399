// Each goal pulls like a rope, with a force that has a limit however far away its target is, and
// the joints give way by damped least squares: the most mobile first, and the others as the steps
// go on. There are no second attempts, which would make the result jump as the targets move.

#include "sinew/animation/jobs/internal/full_body_solver.h"

#include <stdint.h>

#include "sinew/animation/internal/joint_edits.h"
#include "sinew/animation/internal/scratch_arrays.h"
#include "sinew/animation/jobs/internal/bounded_step.h"
#include "sinew/animation/jobs/internal/joint_angles.h"

namespace sinew::internal {
namespace {

// Lengths here are in units of the body's longest chain.
constexpr float kTolerance = 2e-5f;
constexpr float kLargestError = 4;
constexpr float kLeverOfTurns = 0.2f;  // A radian counts as this length.
constexpr float kLeastSoftness = 1e-5f;
constexpr float kForce = 8, kAnchorForce = 32;
constexpr float kLongestStep = 0.5f;
constexpr float kLeastRoom = 1e-4f;
constexpr float kStiffening = 1.5f;
constexpr float kUnlocking = 2;

// A joint's mobility starts at the cube of its own number, and then grows to 1.
constexpr int kStepsBeforeYielding = 4;
constexpr float kYielding = 1.7f;
constexpr float kMostMobileTravel = 0.15f;

// How Relax() starts, and when it has faded away.
constexpr float kRelaxing = 0.5f, kRelaxingError = 0.07f;
constexpr int kRelaxingSteps = 48;

constexpr size_t kFreedomsOfJoint = 6;  // Twist, bend and tilt, and then travel along X, Y and Z.
constexpr size_t kBend = 1, kFirstTravel = 3;

// A joint that moves.
struct Node {
  const IkJoint* limits;
  const Node* above;
  uint32_t goals;  // A bit for each at or below it.
  Matrix link;     // From its parent's space to that of the node above, or to model space.
  Transform local;
  Quaternion zero, axes;  // Its rotation is zero * FromTwistAndSwing(angles) / axes.
  float start[kFreedomsOfJoint], values[kFreedomsOfJoint];
  float mobility;
  Matrix parent, matrix;

  Float3 angles() const { return {values[0], values[1], values[2]}; }
  Float3 travel() const { return {values[3], values[4], values[5]}; }
  Quaternion rotation() const { return zero * FromTwistAndSwing(angles()) * Conjugate(axes); }
};

// One of a node's values that has room to change.
struct Freedom {
  Node* node;
  size_t which;
  float min, max;  // Wide enough for the pose that it starts from.
  float middle;    // Of the limits themselves.
};

// The place or the rotation of an effector.
struct Aim {
  int joint;
  bool is_rotation;
  Float3 target;
  Quaternion rotation;
  float force;
  const Node* node;  // The nearest that moves it.
  Matrix link;       // From the joint's space to that node's.
  Float3 place;
};

// Takes X to the bone, and Y towards the hinge.
Quaternion AxesOf(const IkJoint& joint) {
  const Float3 x = Normalize(joint.bone), z = Normalize(Cross(x, Normalize(joint.hinge)));
  return RotationOf(FromColumns(x, Cross(z, x), z, {}));
}

bool IsRange(AngleRange range) {
  constexpr auto kHalfTurn = static_cast<float>(kPi);
  return -kHalfTurn <= range.min && range.min <= range.max && range.max <= kHalfTurn;
}

bool IsHinge(const IkJoint& joint) {
  return joint.twist.min == joint.twist.max && joint.tilt.min == joint.tilt.max;
}

class Solver {
 public:
  static size_t ScratchSize(size_t joints, size_t effectors) {
    const size_t freedoms = kFreedomsOfJoint * joints, goals = 2 * effectors;
    return ScratchArrays::SizeOf<Node>(joints) + ScratchArrays::SizeOf<Aim>(goals) +
           ScratchArrays::SizeOf<BoundedStep::Goal>(goals) +
           ScratchArrays::SizeOf<Freedom>(freedoms) +
           ScratchArrays::SizeOf<BoundedStep::Unknown>(freedoms) +
           ScratchArrays::SizeOf<Float3>(freedoms * goals) +
           ScratchArrays::SizeOf<float>(BoundedStep::WorkSize(goals));
  }

  explicit Solver(const FullBodyIkJob& job) : job_(job), body_(job.body) {
    ScratchArrays scratch(job.scratch);
    FindAims(scratch.Take<Aim>(2 * job.effectors.size()));
    FindNodes(scratch.Take<Node>(job.joints.size()));
    LinkAims();
    FindFreedoms(scratch.Take<Freedom>(kFreedomsOfJoint * nodes_.size()));
    step_ = {scratch.Take<BoundedStep::Unknown>(freedoms_.size()),
             scratch.Take<BoundedStep::Goal>(aims_.size()),
             scratch.Take<float>(BoundedStep::WorkSize(aims_.size()))};
    effects_ = scratch.Take<Float3>(freedoms_.size() * aims_.size());
    for (BoundedStep::Goal& goal : step_.goals) goal = {};
  }

  float Solve() {
    if (job_.weight > 0 && MeasureErrors() > kTolerance) {
      UnlockHinges();
      const int relaxing_steps = Min(kRelaxingSteps, job_.iterations / 2);
      for (int i = 0; i < job_.iterations && MeasureErrors() > kTolerance; ++i) {
        if (i < relaxing_steps)
          Relax(1 - static_cast<float>(i) / static_cast<float>(relaxing_steps));
        Step();
        if (i >= kStepsBeforeYielding) Yield();
      }
      WritePose();
    }
    float miss = 0;
    for (const Aim& aim : aims_) {
      if (!aim.is_rotation) miss = Max(miss, Distance(PlaceOf(body_, aim.joint), aim.target));
    }
    return miss;
  }

 private:
  bool Moves(int joint, int other) const {
    return joint == other || IsBelow(*body_.skeleton, other, joint);
  }

  Matrix MatrixOf(int joint, Transform local) const {
    if (!body_.joint_scales.empty())
      local.scale = local.scale * body_.joint_scales[static_cast<size_t>(joint)];
    return ToMatrix(local);
  }

  // The lowest of the nodes that moves the joint, if any.
  const Node* NodeOf(int joint) const {
    for (size_t i = nodes_.size(); joint != kNoJoint && i-- > 0;) {
      if (Moves(nodes_[i].limits->joint, joint)) return &nodes_[i];
    }
    return nullptr;
  }

  Matrix LinkOf(int joint, const Node* node) const {
    if (node == nullptr)
      return joint == kNoJoint ? Matrix() : body_.model[static_cast<size_t>(joint)];
    Matrix link;
    for (; joint != node->limits->joint; joint = body_.skeleton->parent(joint)) {
      link = MatrixOf(joint, LocalOf(body_, joint)) * link;
    }
    return link;
  }

  void FindAims(Span<Aim> room) {
    size_t count = 0;
    for (const IkEffector& effector : job_.effectors) {
      const Matrix& now = body_.model[static_cast<size_t>(effector.joint)];
      const float force = effector.is_anchor ? kAnchorForce : kForce;
      // The force fades with the last of the weight, so that letting go does not show.
      const auto faded = [&](float weight) { return force * Min(4 * weight, 1.0f); };
      const float weight = effector.weight * job_.weight,
                  turn = effector.rotation_weight * job_.weight;
      if (weight > 0 || effector.is_anchor) {
        room[count++] = {.joint = effector.joint,
                         .target = Lerp(Translation(now), effector.target, weight),
                         .force = effector.is_anchor ? force : faded(weight)};
      }
      if (turn > 0) {
        room[count++] = {.joint = effector.joint,
                         .is_rotation = true,
                         .rotation = Slerp(RotationOf(now), Normalize(effector.rotation), turn),
                         .force = faded(turn)};
      }
    }
    aims_ = {room.data(), count};
  }

  // In the skeleton's order, so that each comes after those above it.
  void FindNodes(Span<Node> room) {
    size_t count = 0;
    for (const IkJoint& limits : job_.joints) {
      uint32_t goals = 0;
      for (size_t g = 0; g < aims_.size(); ++g)
        goals |= uint32_t{Moves(limits.joint, aims_[g].joint)} << g;
      if (goals == 0 || limits.mobility == 0) continue;
      size_t at = count++;
      for (; at > 0 && room[at - 1].limits->joint > limits.joint; --at) room[at] = room[at - 1];
      room[at] = {.limits = &limits, .goals = goals};
    }
    for (size_t i = 0; i < count; ++i) {
      Start(room[i]);
      nodes_ = {room.data(), i + 1};
    }
  }

  void Start(Node& node) const {
    const IkJoint& limits = *node.limits;
    const int parent = body_.skeleton->parent(limits.joint);
    node.above = NodeOf(parent);
    node.link = LinkOf(parent, node.above);
    node.local = LocalOf(body_, limits.joint);
    const Transform origin = limits.origin == RangeOrigin::kPose
                                 ? node.local
                                 : body_.skeleton->rest_transform(limits.joint);
    node.mobility = limits.mobility * limits.mobility * limits.mobility;
    node.axes = AxesOf(limits);
    node.zero = Normalize(origin.rotation * Normalize(limits.neutral) * node.axes);
    const Float3 angles = ToTwistAndSwing(Conjugate(node.zero) * node.local.rotation * node.axes);
    node.start[0] = node.values[0] = angles.x;
    node.start[1] = node.values[1] = angles.y;
    node.start[2] = node.values[2] = angles.z;
  }

  void LinkAims() {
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

  void FindFreedoms(Span<Freedom> room) {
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
  }

  // Gives the largest.
  float MeasureErrors() {
    for (Node& node : nodes_) {
      node.parent = node.above != nullptr ? node.above->matrix * node.link : node.link;
      node.matrix = node.parent * MatrixOf(node.limits->joint, {node.local.translation,
                                                                node.rotation(), node.local.scale});
      node.matrix.columns[3] += ToFloat4(node.travel() * size_, 0);
    }
    float largest = 0;
    for (size_t g = 0; g < aims_.size(); ++g) {
      Aim& aim = aims_[g];
      const Matrix matrix = aim.node != nullptr ? aim.node->matrix * aim.link : aim.link;
      aim.place = Translation(matrix);
      const Float3 error = aim.is_rotation
                               ? MeasureOfTurn(aim.rotation * Conjugate(RotationOf(matrix))) *
                                     (kLeverOfTurns * size_)
                               : aim.target - aim.place;
      const float length = Clamp(Length(error) / size_, 0, kLargestError);
      step_.goals[g].error = Normalize(error) * length;
      step_.goals[g].softness = (length + kLeastSoftness) / Max(aim.force, kLeastSoftness);
      largest = Max(largest, length);
    }
    return largest;
  }

  // How far the goals that a node moves are off. Those that fade out count for less.
  float ErrorBelow(const Node& node) const {
    float sum = 0;
    ForEachBit(node.goals, [&](size_t g) {
      sum += Length(step_.goals[g].error) * Min(aims_[g].force / kForce, 1.0f);
    });
    return sum;
  }

  // A straight limb gets no shorter as it starts to bend, so nothing would tell it to. Bend it as
  // far as its goals are off, and let the steps take back what was too much.
  void UnlockHinges() {
    for (const Freedom& freedom : freedoms_) {
      Node& node = *freedom.node;
      if (freedom.which != kBend || !IsHinge(*node.limits)) continue;
      node.values[kBend] =
          Lerp(node.values[kBend], freedom.middle, Min(kUnlocking * ErrorBelow(node), 1.0f));
    }
  }

  // A limb that sets out the wrong way round gets caught on its limits. So while its goals are far
  // off, draw it towards the middle of its ranges.
  void Relax(float strength) {
    for (const Freedom& freedom : freedoms_) {
      if (freedom.which >= kFirstTravel) continue;
      Node& node = *freedom.node;
      const float error = ErrorBelow(node) / kRelaxingError,
                  need = error * error / (1 + error * error);
      float& value = node.values[freedom.which];
      value = Lerp(value, freedom.middle, kRelaxing * strength * need * node.mobility);
    }
    MeasureErrors();
  }

  void Yield() {
    for (Node& node : nodes_) node.mobility = Min(node.mobility * kYielding, 1.0f);
  }

  // Writes how each goal moves with the freedom, and gives the load that their forces put on it.
  float FindEffects(const Freedom& freedom, Float3* effects) const {
    const Node& node = *freedom.node;
    if (freedom.which >= kFirstTravel) {
      constexpr Float3 kAxes[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
      ForEachBit(node.goals, [&](size_t g) {
        effects[g] = aims_[g].is_rotation ? Float3() : kAxes[freedom.which - kFirstTravel];
      });
      return 0;
    }
    const Float3 spin = Rotate(node.zero, SpinOf(node.angles(), static_cast<int>(freedom.which)));
    const Inverter to_parent(node.parent);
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

  void Step() {
    for (size_t i = 0; i < freedoms_.size(); ++i) {
      const Freedom& freedom = freedoms_[i];
      const Node& node = *freedom.node;
      Float3* effects = effects_.data() + i * aims_.size();
      const float load = FindEffects(freedom, effects), value = node.values[freedom.which];
      const float mobility =
          freedom.which < kFirstTravel ? node.mobility : Min(node.mobility, kMostMobileTravel);
      // A joint under load stiffens, as a pendulum does, or it would swing past a far target.
      step_.unknowns[i] = {.goals = node.goals,
                           .effects = effects,
                           .mobility = mobility / (1 + kStiffening * mobility * load),
                           .low = Max(freedom.min - value, -kLongestStep),
                           .high = Min(freedom.max - value, kLongestStep)};
    }
    step_.Solve();
    for (size_t i = 0; i < freedoms_.size(); ++i) {
      const Freedom& freedom = freedoms_[i];
      float& value = freedom.node->values[freedom.which];
      value = Clamp(value + step_.unknowns[i].step, freedom.min, freedom.max);
    }
  }

  void WritePose() {
    MeasureErrors();
    for (const Node& node : nodes_) {
      Transform local = node.local;
      if (node.angles() != Float3{node.start[0], node.start[1], node.start[2]})
        local.rotation = Normalize(node.rotation());
      const Float3 travel = InverseTransformVector(node.parent, node.travel() * size_);
      if (IsWithinRange(travel)) local.translation += travel;
      SetLocal(body_, node.limits->joint, local);
    }
    for (const Node& node : nodes_) {
      if (node.above == nullptr) UpdateFrom(body_, node.limits->joint);
    }
  }

  const FullBodyIkJob& job_;
  const PosedSkeleton& body_;
  float size_ = 1;
  Span<Aim> aims_;
  Span<Node> nodes_;
  Span<Freedom> freedoms_;
  Span<Float3> effects_;
  BoundedStep step_;
};

}  // namespace

bool HasSoundLimits(const IkJoint& joint) {
  const Float3 travel = joint.travel;
  return Length(Cross(Normalize(joint.bone), Normalize(joint.hinge))) > 1e-3f &&
         IsRange(joint.twist) && IsRange(joint.bend) && IsRange(joint.tilt) &&
         joint.origin <= RangeOrigin::kPose && sinew::IsFinite(joint.neutral) &&
         IsWithinRange(travel) && travel.x >= 0 && travel.y >= 0 && travel.z >= 0 &&
         joint.mobility >= 0 && joint.mobility <= 1;
}

size_t FullBodyScratchSize(size_t joint_count, size_t effector_count) {
  return Solver::ScratchSize(joint_count, effector_count);
}

float SolveFullBody(const FullBodyIkJob& job) { return Solver(job).Solve(); }

}  // namespace sinew::internal
