// What corrects a pose, for C: as jobs, and in actors. The rules of sinew.h hold here too. Points
// and directions are in model space, and a weight runs from 0, which leaves the pose alone, to 1.
// A joint is the skeleton's index, and one that is to move needs a channel.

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
  uint32_t has_ground;  // With 0, or with a number that is not finite, there is none.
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

// One body of a ragdoll, in the world.
typedef struct sinew_body_motion {
  sinew_location location;
  sinew_float3 velocity;          // In m/s.
  sinew_float3 angular_velocity;  // Along its axis, in radians a second.
} sinew_body_motion;

// `ragdoll` is one of the blueprint's transformations. 0 if there is no such ragdoll.
SINEW_API size_t sinew_actor_body_count(sinew_actor* actor, sinew_name ragdoll);
// Both take an entry for each of its bodies. The first tells where the last pose had them. What the
// second writes stays in the world until it is called again.
SINEW_API sinew_status sinew_actor_get_bodies(sinew_actor* actor, sinew_name ragdoll,
                                              sinew_body_motion* bodies, size_t count,
                                              sinew_error* error);
SINEW_API sinew_status sinew_actor_set_bodies(sinew_actor* actor, sinew_name ragdoll,
                                              const sinew_location* bodies, size_t count,
                                              sinew_error* error);

// Retargeting -------------------------------------------------------------------------------------

// How the poses of one skeleton, the source, become those of another.
typedef struct sinew_retargeter sinew_retargeter;

SINEW_API const sinew_retargeter* sinew_retargeter_find(const sinew_loader* loader, sinew_name id);
SINEW_API sinew_handle sinew_retargeter_handle(const sinew_loader* loader, sinew_name id);
SINEW_API const sinew_retargeter* sinew_retargeter_resolve(const sinew_loader* loader,
                                                           sinew_handle handle);

// For sampling and blending the source's clips, and for sinew_pose_init_like().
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

// How long the arrays of these jobs may be.
enum {
  SINEW_MAX_SPRING_JOINTS = 32,
  SINEW_MAX_SPRING_COLLIDERS = 32,
  SINEW_MAX_RAGDOLL_BODIES = 128,
  SINEW_MAX_LEGS = 16,
  SINEW_MAX_IK_JOINTS = 128,
  SINEW_MAX_IK_EFFECTORS = 16,
  SINEW_MAX_POSTURE_JOINTS = 256,  // With scratch memory, any number.
  SINEW_MAX_POSTURE_LEGS = 8
};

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
  bool* reached;               // Out, optional: whether the end is on the target.
  int32_t start, middle, end;  // Each is below the one before.
  sinew_float3 target;
  sinew_float3 pole;  // The way that the middle joint should stick out. Zero keeps the pose's.
  // The axis that `middle` bends about, in its own space. It matters only while the limb is all but
  // straight. With zero, the rest pose tells, or else the pole.
  sinew_float3 hinge;
  float twist;     // About the line to the target, in radians.
  float softness;  // The share of the limb's length, from 0 to 1, over which it eases straight.
  float weight;
} sinew_two_bone_ik_job;

SINEW_API sinew_status sinew_two_bone_ik(const sinew_two_bone_ik_job* job, sinew_error* error);

// Turns one joint so that an axis of it points at a target.
typedef struct sinew_aim_job {
  size_t size;
  const sinew_posed_skeleton* body;
  bool* reached;  // Out, optional: false if the target is too near for the offset.
  int32_t joint;
  sinew_float3 target;
  sinew_float3 forward;  // The axis that aims, not zero. It and the next two are in joint space.
  sinew_float3 offset;   // Where the line of sight starts.
  sinew_float3 up;       // The axis that turns towards `pole`.
  sinew_float3 pole;  // The way that `up` should point. With zero, the joint turns the short way.
  float twist;        // About the line to the target, in radians.
  float weight;
} sinew_aim_job;

SINEW_API sinew_status sinew_aim(const sinew_aim_job* job, sinew_error* error);

typedef int32_t sinew_collider_shape;
enum { SINEW_COLLIDER_SPHERE = 0, SINEW_COLLIDER_CAPSULE = 1, SINEW_COLLIDER_PLANE = 2 };

// What the ends of a chain's bones stay out of.
typedef struct sinew_spring_collider {
  size_t size;
  sinew_collider_shape shape;
  int32_t joint;        // Whose space the rest is in, or -1 for model space.
  sinew_float3 point;   // A sphere's centre, one end of a capsule, or on a plane.
  sinew_float3 end;     // A capsule's other end.
  sinew_float3 normal;  // Out of a plane. Any length but zero.
  float radius;         // Of a sphere or a capsule, from 0.
} sinew_spring_collider;

// Lets a chain of joints swing about its animation.
typedef struct sinew_spring_job {
  size_t size;
  const sinew_posed_skeleton* body;
  const int32_t* joints;  // Each is below the one before.
  size_t joint_count;
  const sinew_spring_collider* colliders;
  size_t collider_count;
  sinew_float3* state;    // In and out, for this chain alone. Zeros start it on the animation.
  size_t state_count;     // At least sinew_spring_state_count().
  sinew_ticks step;       // Since the last run. At most a quarter of a second is simulated.
  sinew_transform moved;  // As for sinew_plant_feet().
  sinew_float3 tip;       // Where the last joint's bone ends, in its own space. Zero for no bone.
  sinew_float3 gravity;   // In m/s^2.
  sinew_float3 wind;      // In m/s.
  float stiffness;        // Swings a second without gravity, up to 20.
  float damping;          // 1 just fails to overshoot. Up to 10.
  float drag;             // In m/s^2 for each m/s through the air, up to 100.
  float max_angle;        // From the animation, from 0.01 to pi radians. Zero for no limit.
  float radius;           // Of the end of each bone, in the first joint's space.
  float inertia;          // How much of `moved` it feels, from 0 to 1.
  float weight;
} sinew_spring_job;

SINEW_API size_t sinew_spring_state_count(size_t joint_count, size_t collider_count);
SINEW_API sinew_status sinew_spring(const sinew_spring_job* job, sinew_error* error);

// One rigid body of the game's physics engine. The scales of both transforms are ignored.
typedef struct sinew_ragdoll_body {
  size_t size;
  int32_t joint;
  sinew_transform offset;     // Where the body is, in its joint's space.
  sinew_transform transform;  // Where the engine has put it.
} sinew_ragdoll_body;

// Blends a pose towards a ragdoll, in local space. Joints without bodies keep their animation.
typedef struct sinew_ragdoll_job {
  size_t size;
  const sinew_posed_skeleton* body;
  const sinew_ragdoll_body* bodies;  // In any order, and at most one for a joint.
  size_t body_count;
  float weight;
} sinew_ragdoll_job;

SINEW_API sinew_status sinew_ragdoll(const sinew_ragdoll_job* job, sinew_error* error);
// The other way: where a joint's matrix puts its body.
SINEW_API sinew_status sinew_place_ragdoll_body(const sinew_matrix* joint,
                                                const sinew_transform* offset,
                                                sinew_transform* body, sinew_error* error);

// Where the limits of a gaze are counted from.
typedef int32_t sinew_gaze_limits;
enum {
  SINEW_GAZE_LIMITS_FROM_BODY = 0,  // The way that the parent of the chain's first joint faces.
  SINEW_GAZE_LIMITS_FROM_POSE = 1,  // The way that the head faces in the pose.
};

// It starts as all zeros, and then the head starts on its target.
typedef struct sinew_gaze_state {
  sinew_float3 direction;
  float attention;      // From 1, down to 0 when the head has given up on the target.
  uint32_t opaque[12];  // The job's own, with room to spare.
} sinew_gaze_state;

// Turns a chain of joints so that the last looks at a target.
typedef struct sinew_head_tracking_job {
  size_t size;
  const sinew_posed_skeleton* body;
  const int32_t* joints;  // Each is below the one before.
  const float* shares;    // Of the turn, with any sum above 0. Null for equal ones.
  size_t joint_count;
  sinew_gaze_state* state;  // In and out. Without one, there is no smoothing.
  sinew_ticks step;         // Since the last run.
  sinew_ticks smoothing;    // The time that 96% of a turn takes.
  sinew_transform moved;    // As for sinew_plant_feet().
  sinew_float3 target;
  sinew_float3 forward;      // In the head's own space. With zero, the axis along +Z at rest.
  sinew_float3 offset;       // Where the eyes are, in that space.
  float max_yaw, max_pitch;  // Either way, in radians, up to 3 and 1.4.
  sinew_gaze_limits limits_from;
  float weight;
} sinew_head_tracking_job;

SINEW_API sinew_status sinew_track_head(const sinew_head_tracking_job* job, sinew_error* error);

typedef struct sinew_leg {
  size_t size;
  int32_t hip, knee, ankle, toes;   // Each is below the one before. The toes may be -1.
  float ankle_height, toes_height;  // When the foot stands flat. Below 0, as in the rest pose.
} sinew_leg;

typedef struct sinew_ground_plane {
  size_t size;
  sinew_float3 point;
  sinew_float3 normal;  // Unit length.
  bool exists;          // Unless this is set, there is no ground, and the rest is ignored.
} sinew_ground_plane;

// What a foot is locked by.
typedef int32_t sinew_foot_contact;
enum {
  SINEW_FOOT_CONTACT_NONE = 0,
  SINEW_FOOT_CONTACT_HEEL = 1,
  SINEW_FOOT_CONTACT_TOES = 2,
};

// It starts as all zeros.
typedef struct sinew_foot_state {
  sinew_foot_contact contact;
  uint32_t opaque[63];  // The job's own, with room to spare.
} sinew_foot_state;

// Fits a pose that was made for a level floor at y = 0 to the real ground, and keeps a foot that is
// down from sliding. Lengths are in metres. The numbers in brackets suit a person.
typedef struct sinew_foot_planting_job {
  size_t size;
  const sinew_posed_skeleton* body;
  const sinew_leg* legs;
  const sinew_ground_plane* grounds;  // One for each leg, or null for the floor.
  sinew_foot_state* feet;             // In and out: one for each leg.
  size_t leg_count;
  sinew_ticks step;       // Since the last run.
  sinew_ticks smoothing;  // The time to leave a lock, or to move to other ground (0.2 s).
  // Takes a point that stood still in the world from the last run's model space to this one's. Its
  // scale is ignored, and all zeros is no move.
  sinew_transform moved;
  int32_t pelvis;        // An ancestor of every hip, which rises and sinks, or -1.
  float contact_height;  // A foot locks within this of its standing height (0.03),
  float contact_speed;   // and below this many m/s (1).
  float max_slip;        // A lock breaks this far from the animated foot (0.2). 0 makes none.
  float max_step;        // Ground that is farther from the floor counts as none (0.4).
  float max_tilt;        // How far an ankle turns to the slope, in radians (0.61).
  float weight;
} sinew_foot_planting_job;

SINEW_API sinew_status sinew_plant_feet(const sinew_foot_planting_job* job, sinew_error* error);

// In radians, from -pi to pi.
typedef struct sinew_angle_range {
  float min, max;
} sinew_angle_range;

// What a joint's angles are counted from: its rotation at rest, or in the pose.
typedef int32_t sinew_range_origin;
enum { SINEW_RANGE_ORIGIN_REST = 0, SINEW_RANGE_ORIGIN_POSE = 1 };

// A joint that full-body IK may move. It twists about `bone`, bends about `hinge`, and tilts about
// bone x hinge.
typedef struct sinew_ik_joint {
  size_t size;
  int32_t joint;
  sinew_float3 bone, hinge;  // In the joint's own space, and not in line.
  sinew_angle_range twist, bend, tilt;
  sinew_range_origin origin;
  sinew_float4 neutral;  // Optional: the turn from that origin at which the angles are all zero.
  sinew_float3 travel;   // How far it may leave its place, either way along each axis.
  float mobility;        // How readily it moves, from 0 for never to 1.
} sinew_ik_joint;

// Each weight takes the goal from where the pose has the joint to the target. At 0 it is free.
typedef struct sinew_ik_effector {
  size_t size;
  int32_t joint;
  sinew_float3 target;
  float weight;
  sinew_float4 rotation;  // A quaternion, of the joint's matrix.
  float rotation_weight;
  bool is_anchor;  // It wins when not all targets can be met, and stays put at a weight of 0.
} sinew_ik_effector;

// Moves many joints at once, within their limits, to bring effectors to their targets.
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
  int32_t iterations;  // At most, up to 1,024. 0 means 400.
  // In and out, optional: all zeros at first. With it the body moves on from the last run, `step`
  // ago. Without it, a small change can make the result jump.
  float* state;
  size_t state_count;
  sinew_ticks step;
} sinew_full_body_ik_job;

SINEW_API size_t sinew_full_body_ik_scratch_size(size_t joint_count, size_t effector_count);
SINEW_API size_t sinew_full_body_ik_state_count(size_t joint_count, size_t effector_count);
SINEW_API sinew_status sinew_full_body_ik(const sinew_full_body_ik_job* job, sinew_error* error);

// Both vectors are in the model space of the rest pose, and the joint's parent carries them along.
// To mix postures, add their vectors, each times its weight.
typedef struct sinew_posture_joint {
  size_t size;
  int32_t joint;
  sinew_float3 turn;  // Along the axis. Its length is the angle in radians.
  sinew_float3 offset;
} sinew_posture_joint;

typedef struct sinew_posture_leg {
  size_t size;
  int32_t hip, knee, ankle;  // Each is below the one before.
  sinew_float3 hinge;        // As in sinew_two_bone_ik_job.
} sinew_posture_leg;

// Lays a posture over a pose. The feet of the legs keep their places and rotations.
typedef struct sinew_attitude_job {
  size_t size;
  const sinew_posed_skeleton* body;
  const sinew_posture_joint* posture;
  size_t posture_count;
  const sinew_posture_leg* legs;
  size_t leg_count;
  int32_t pelvis;  // It carries its own vectors. Without legs, it may be -1.
  float weight;
  void* scratch;  // Only for a posture of more than SINEW_MAX_POSTURE_JOINTS. With any alignment.
  size_t scratch_size;
} sinew_attitude_job;

// In bytes. 0 if the job needs none.
SINEW_API size_t sinew_attitude_scratch_size(size_t posture_count);
SINEW_API sinew_status sinew_attitude(const sinew_attitude_job* job, sinew_error* error);

#ifdef __cplusplus
}  // extern "C"
#endif

// NOLINTEND(modernize-use-using,readability-identifier-naming)

#endif  // SINEW_PLATFORM_C_SINEW_TRANSFORMATIONS_H_
