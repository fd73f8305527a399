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

// Retargeting -------------------------------------------------------------------------------------

// How the poses of one skeleton, the source, become those of another.
typedef struct sinew_retargeter sinew_retargeter;

SINEW_API const sinew_retargeter* sinew_retargeter_find(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_pose* sinew_retargeter_source_rest_pose(const sinew_retargeter* retargeter);
// The target's size over the source's. Multiply root motion's translation by it.
SINEW_API float sinew_retargeter_scale(const sinew_retargeter* retargeter);

typedef struct sinew_retarget_job {
  size_t size;
  const sinew_retargeter* retargeter;
  const sinew_pose* source;  // A whole pose, and not an additive one.
  sinew_pose* output;        // Out: another pose, with the target's channels.
} sinew_retarget_job;

SINEW_API sinew_status sinew_retarget(const sinew_retarget_job* job, sinew_error* error);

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

#ifdef __cplusplus
}  // extern "C"
#endif

// NOLINTEND(modernize-use-using,readability-identifier-naming)

#endif  // SINEW_PLATFORM_C_SINEW_TRANSFORMATIONS_H_
