#include "sinew/animation/assets/group.h"

#include "sinew/platform/c/internal/objects.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {
extern "C" {

const sinew_group* sinew_group_find(const sinew_loader* loader, sinew_name id) {
  return Find<Group>(loader, id);
}

sinew_handle sinew_group_handle(const sinew_loader* loader, sinew_name id) {
  return HandleOf<Group>(loader, id);
}

const sinew_group* sinew_group_resolve(const sinew_loader* loader, sinew_handle handle) {
  return Resolve<Group>(loader, handle);
}

const sinew_name* sinew_group_members(const sinew_group* group) {
  return group == nullptr ? nullptr : ToC(ToCpp(group)->members());
}

size_t sinew_group_member_count(const sinew_group* group) {
  return group == nullptr ? 0 : ToCpp(group)->members().size();
}

}  // extern "C"
}  // namespace sinew::c
