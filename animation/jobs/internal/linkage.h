#ifndef SINEW_ANIMATION_JOBS_INTERNAL_LINKAGE_H_
#define SINEW_ANIMATION_JOBS_INTERNAL_LINKAGE_H_

#include <stddef.h>
#include <stdint.h>

#include "sinew/animation/jobs/full_body_ik_job.h"
#include "sinew/animation/jobs/internal/bounded_step.h"
#include "sinew/animation/jobs/internal/joint_edits.h"

namespace sinew::internal {

// The joints of a full-body IK job as a list of values with bounds, and the step that takes them
// towards its goals. Each goal pulls like a rope, with a force that has a limit however far away
// its target is, and the joints give way by damped least squares.
//
// Errors and travel are in units of the body's longest chain.
class Linkage {
 public:
  static constexpr size_t kFreedomsOfJoint = 6;  // Twist, bend, tilt, and travel along X, Y and Z.
  static constexpr size_t kBend = 1, kFirstTravel = 3;
  static constexpr float kTolerance = 2e-5f;
  static constexpr float kForce = 8;  // Of an effector that is no anchor, at its full weight.

  // A joint that moves.
  struct Node {
    const IkJoint* limits;
    const Node* above;
    uint32_t goals;  // A bit for each aim that it moves.
    Matrix link;     // From its parent's space to that of the node above, or to model space.
    Transform local;
    Quaternion zero, axes;  // Its rotation is zero * FromTwistAndSwing(angles) / axes.
    float start[kFreedomsOfJoint], values[kFreedomsOfJoint];
    float mobility;
    Matrix parent, matrix;
  };

  // One of a node's values that has room to change.
  struct Freedom {
    float& value() const { return node->values[which]; }
    float start() const { return node->start[which]; }

    Node* node;
    size_t which;
    float min, max;  // Wide enough for the pose that it starts from.
    float middle;    // Of the limits themselves.
    float kept;      // For the caller.
    size_t slot;     // Which of the job's joints it is of, times kFreedomsOfJoint, plus `which`.
  };

  struct Pull {
    Float3 target;
    Quaternion rotation;
    float force;
    float slack;  // Within about this error it is a spring, and not a rope.
  };

  // The place or the rotation of an effector.
  struct Aim {
    int joint;
    bool is_rotation;
    size_t slot;       // Which of the job's effectors it is of, times 2, plus 1 for a rotation.
    Pull asked, pull;  // By the job, and for now.
    Pull kept;         // For the caller.
    const Node* node;  // The nearest at or above it.
    Matrix link;       // From the joint's space to that node's.
    Float3 place;
    Float3 error;
  };

  static size_t ScratchSize(size_t joints, size_t effectors);

  // The job has been checked. A joint that moves no effector is left out, unless the offsets, which
  // are by slot and may be empty, have it away from the pose.
  Linkage(const FullBodyIkJob& job, Span<const float> offsets);

  Span<Node> nodes() const { return nodes_; }
  Span<Freedom> freedoms() const { return freedoms_; }
  Span<Aim> aims() const { return aims_; }

  // From the pose. Travel is in metres here.
  float OffsetOf(const Freedom& freedom) const;
  void SetOffset(const Freedom& freedom, float offset) const;

  // Brings the matrices and the aims up to date with the values, and gives the largest error.
  float MeasureErrors();
  // Steps until the goals are met, or so many times, and gives the largest error.
  float Descend(int steps);
  // Steps start from the forces of the last.
  void DropForces();

  // The rest need the errors to be measured. A faded one counts for less as its weight nears 0.
  static Float3 FadedError(const Aim& aim);
  float LargestFadedError() const;
  static Quaternion RotationNow(const Aim& aim);
  // Whether two targets are farther apart than the bones between them are long, or one is that far
  // from where its chain is fixed.
  bool IsBeyondReach() const;
  void Step();
  void WritePose() const;

 private:
  bool Moves(int joint, int other) const;
  Matrix MatrixOf(int joint, Transform local) const;
  const Node* NodeOf(int joint) const;
  Matrix LinkOf(int joint, const Node* node) const;

  void FindAims(const FullBodyIkJob& job, Span<Aim> room);
  void FindNodes(Span<const IkJoint> joints, Span<const float> offsets, Span<Node> room);
  void Start(Node& node) const;
  void LinkAims();
  void FindFreedoms(Span<const IkJoint> joints, Span<Freedom> room);
  float FindEffects(const Freedom& freedom, const Inverter& to_parent, Float3* effects) const;

  const PosedSkeleton& body_;
  float size_ = 1;
  Span<Aim> aims_;
  Span<Node> nodes_;
  Span<Freedom> freedoms_;
  Span<Float3> effects_;
  BoundedStep step_;
};

}  // namespace sinew::internal

#endif  // SINEW_ANIMATION_JOBS_INTERNAL_LINKAGE_H_
