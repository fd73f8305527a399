#include "sinew/platform/c/sinew_transformations.h"
#include "sinew/tests/platform/c/playing/game.h"

// The arm's bones are 30 cm along X, and then 40 cm along Y. Here its shoulder follows its elbow.
void TestRetargeting(const struct Game* game) {
  const sinew_skeleton* arm = sinew_skeleton_find(game->loader, sinew_hash("arm/skeleton"));
  const sinew_channels* channels = sinew_skeleton_channels(arm);
  const sinew_retargeter* stiff = sinew_retargeter_find(game->loader, sinew_hash("stiff"));
  EXPECT(sinew_retargeter_scale(stiff) > 0 && !sinew_retargeter_find(NULL, sinew_hash("stiff")));
  const sinew_handle handle = sinew_retargeter_handle(game->loader, sinew_hash("stiff"));
  EXPECT(sinew_retargeter_resolve(game->loader, handle) == stiff);
  char memory[2][1024];
  sinew_pose *source, *output;
  const sinew_pose* rest = sinew_retargeter_source_rest_pose(stiff);
  const size_t size = sinew_pose_size_like(rest);
  EXPECT(size == sinew_pose_size(channels) && sinew_pose_size_like(NULL) == 0);
  EXPECT_INVALID(sinew_pose_init_like(NULL, memory[0], size, &source, NULL));
  EXPECT_INVALID(sinew_pose_init_like(rest, NULL, size, &source, NULL));
  EXPECT_INVALID(sinew_pose_init_like(rest, memory[0], size, NULL, NULL));
  EXPECT_INVALID(sinew_pose_init_like(rest, memory[0], size - 1, &source, NULL));
  EXPECT_OK(sinew_pose_init_like(rest, memory[0], size, &source, NULL));
  EXPECT_OK(sinew_pose_init(channels, memory[1], sizeof(memory[1]), &output, NULL));
  EXPECT_OK(sinew_pose_copy(source, rest, NULL));
  const int32_t elbow = sinew_channels_find_channel(channels, sinew_hash("elbow"));
  sinew_transform bent;
  EXPECT_OK(sinew_pose_get_transform(source, elbow, &bent, NULL));
  bent.rotation.z = bent.rotation.w = SINE_45;
  EXPECT_OK(sinew_pose_set_transform(source, elbow, &bent, NULL));

  sinew_retarget_job job = {sizeof(job), stiff, source, output};
  EXPECT_OK(sinew_retarget(&job, NULL));
  sinew_matrix model[3];
  const sinew_local_to_model_job to_model = {sizeof(to_model), arm, output, model, 3};
  EXPECT_OK(sinew_local_to_model(&to_model, NULL));
  EXPECT(Near3(model[2].m + 12, -0.4f, 0.3f, 0));
  job.output = source;
  EXPECT_INVALID(sinew_retarget(&job, NULL));
}
