// What corrects a pose, for C: as jobs, and in actors. The rules of sinew.h hold here too. Points
// and directions are in model space, and a weight runs from 0, which leaves the pose alone, to 1.

#ifndef SINEW_PLATFORM_C_SINEW_TRANSFORMATIONS_H_
#define SINEW_PLATFORM_C_SINEW_TRANSFORMATIONS_H_

// NOLINTBEGIN(modernize-use-using,readability-identifier-naming): this is C.

#include "sinew_actors.h"

#ifdef __cplusplus
extern "C" {
#endif

// In actors ---------------------------------------------------------------------------------------

// A question about the ground at one place. An answer stands, as a plane, until there is another.
typedef struct sinew_ground_query {
  double x, y, z;       // Asked: where a foot is in the world.
  double height;        // Answered: the ground's y, above or below that place.
  sinew_float3 normal;  // Any length, and pointing up.
  uint32_t has_ground;
} sinew_ground_query;

// The game writes its answers here. Correcting uses them and then asks anew, so answers are a frame
// old, unless sinew_actor_ask() comes between evaluating and answering.
SINEW_API size_t sinew_actor_ground_query_count(sinew_actor* actor);
SINEW_API sinew_ground_query* sinew_actor_ground_queries(sinew_actor* actor);
SINEW_API sinew_status sinew_actor_ask(sinew_actor* actor, const sinew_pose* pose,
                                       sinew_error* error);

// In place of sinew_actor_to_model(): runs the transformations on the pose, and makes the model.
SINEW_API sinew_status sinew_actor_correct(sinew_actor* actor, sinew_pose* pose, void* scratch,
                                           size_t scratch_size, sinew_error* error);

// For a platform that it stands on, or a shift of the world's origin. Springs, planted feet, the
// ground's answers and a warp's target all go along.
SINEW_API sinew_status sinew_actor_carry(sinew_actor* actor, const sinew_location* location,
                                         sinew_error* error);

// Jobs --------------------------------------------------------------------------------------------

// Each job changes `pose` and keeps `model` in step with it. One that fails changes neither.
typedef struct sinew_posed_skeleton {
  size_t size;
  const sinew_skeleton* skeleton;
  sinew_pose* pose;
  sinew_matrix* model;  // What sinew_local_to_model() made of the pose, with no root.
  size_t model_count;
  const sinew_float3* joint_scales;  // If that job had any.
  size_t joint_scale_count;
} sinew_posed_skeleton;

// Bends a limb so that its end lies on a target, or as near as it can.
typedef struct sinew_two_bone_ik_job {
  size_t size;
  const sinew_posed_skeleton* body;
  bool* reached;               // Out, optional.
  int32_t start, middle, end;  // Each is a descendant of the last.
  sinew_float3 target;
  sinew_float3 pole;  // The way that the middle joint should stick out. Zero keeps the pose's.
  sinew_float3
      hinge;       // Optional: the middle joint's own axis, for a limb that is straight at rest.
  float twist;     // About the line to the target, in radians.
  float softness;  // The share of the limb's length over which it eases towards straight.
  float weight;
} sinew_two_bone_ik_job;

SINEW_API sinew_status sinew_two_bone_ik(const sinew_two_bone_ik_job* job, sinew_error* error);

// Turns one joint so that an axis of it points at a target.
typedef struct sinew_aim_job {
  size_t size;
  const sinew_posed_skeleton* body;
  bool* reached;  // Out, optional.
  int32_t joint;
  sinew_float3 target;
  sinew_float3 forward;  // In the joint's own space, as the next two are.
  sinew_float3 offset;   // Where the line of sight starts.
  sinew_float3 up;
  sinew_float3 pole;  // The way that `up` should point. With zero, the joint turns the short way.
  float twist;        // About the line to the target, in radians.
  float weight;
} sinew_aim_job;

SINEW_API sinew_status sinew_aim(const sinew_aim_job* job, sinew_error* error);

// In radians, from -pi to pi.
typedef struct sinew_angle_range {
  float min, max;
} sinew_angle_range;

enum { SINEW_RANGES_FROM_REST, SINEW_RANGES_FROM_POSE };

// A joint that full-body IK may move. It twists about `bone`, bends about `hinge`, and tilts about
// bone x hinge.
typedef struct sinew_ik_joint {
  int32_t joint;
  sinew_float3 bone, hinge;  // In the joint's own space, and not in line.
  sinew_angle_range twist, bend, tilt;
  uint32_t origin;       // A SINEW_RANGES_ constant.
  sinew_float4 neutral;  // Optional: the turn from that origin at which the angles are all zero.
  sinew_float3 travel;   // How far it may leave its place, either way along each axis.
  float mobility;        // How readily it moves, from 0 for never to 1.
} sinew_ik_joint;

// Each weight takes the goal from where the pose has the joint to the target. At 0 it is free.
typedef struct sinew_ik_effector {
  int32_t joint;
  sinew_float3 target;
  float weight;
  sinew_float4 rotation;
  float rotation_weight;
  bool is_anchor;  // It wins when not all targets can be met, and stays put at a weight of 0.
} sinew_ik_effector;

// Moves up to 128 joints, within their limits, to bring up to 16 effectors to their targets.
typedef struct sinew_full_body_ik_job {
  size_t size;
  const sinew_posed_skeleton* body;
  const sinew_ik_joint* joints;
  size_t joint_count;
  const sinew_ik_effector* effectors;
  size_t effector_count;
  void* scratch;  // With any alignment.
  size_t scratch_size;
  float* miss;  // Out, optional: how far the farthest effector ends from its goal.
  float weight;
  int32_t iterations;  // At most, up to 1,024. 0 means 96.
} sinew_full_body_ik_job;

SINEW_API size_t sinew_full_body_ik_scratch_size(size_t joint_count, size_t effector_count);
SINEW_API sinew_status sinew_full_body_ik(const sinew_full_body_ik_job* job, sinew_error* error);

// Both vectors are in the model space of the rest pose, and the joint's parent carries them along.
// To mix postures, add their vectors, each times its weight.
typedef struct sinew_posture_joint {
  int32_t joint;
  sinew_float3 turn;  // Along the axis. Its length is the angle in radians.
  sinew_float3 offset;
} sinew_posture_joint;

typedef struct sinew_posture_leg {
  int32_t hip, knee, foot;  // Each is a descendant of the last.
  sinew_float3 hinge;       // As in sinew_two_bone_ik_job.
} sinew_posture_leg;

// Lays a posture over a pose. The feet of up to 8 legs keep their places and rotations.
typedef struct sinew_attitude_job {
  size_t size;
  const sinew_posed_skeleton* body;
  const sinew_posture_joint* posture;
  size_t posture_count;
  const sinew_posture_leg* legs;
  size_t leg_count;
  int32_t pelvis;  // It carries its own vectors. Without legs, it may be -1.
  float weight;
} sinew_attitude_job;

SINEW_API sinew_status sinew_attitude(const sinew_attitude_job* job, sinew_error* error);

#ifdef __cplusplus
}  // extern "C"
#endif

// NOLINTEND(modernize-use-using,readability-identifier-naming)

#endif  // SINEW_PLATFORM_C_SINEW_TRANSFORMATIONS_H_
