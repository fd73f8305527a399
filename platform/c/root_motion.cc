#include "sinew/animation/root_motion.h"

#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

sinew_status sinew_root_motion_append(sinew_root_motion* motion, const sinew_root_motion* next,
                                      sinew_error* error) {
  Call call(error);
  call.Require(motion, next);
  return call.Finish([&] { *ToCpp(motion) = Then(*ToCpp(motion), *ToCpp(next)); });
}

sinew_status sinew_root_motion_between(const sinew_location* from, const sinew_location* to,
                                       sinew_root_motion* motion, sinew_error* error) {
  Call call(error);
  call.Require(from, to, motion);
  return call.Finish([&] { *ToCpp(motion) = MotionBetween(*ToCpp(from), *ToCpp(to)); });
}

sinew_status sinew_location_move(sinew_location* location, const sinew_root_motion* motion,
                                 sinew_error* error) {
  Call call(error);
  call.Require(location, motion);
  return call.Finish([&] { *ToCpp(location) = Moved(*ToCpp(location), *ToCpp(motion)); });
}

sinew_status sinew_location_to_matrix(const sinew_location* location, sinew_matrix* matrix,
                                      sinew_error* error) {
  Call call(error);
  call.Require(location);
  Matrix* output = call.One(matrix);
  return call.Finish([&] { *output = ToMatrix(*ToCpp(location)); });
}

}  // extern "C"
}  // namespace sinew::c
