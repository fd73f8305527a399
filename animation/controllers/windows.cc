#include "sinew/animation/controllers/windows.h"

#include "sinew/animation/controllers/clip_player.h"
#include "sinew/animation/internal/timeline.h"

namespace sinew::internal {
namespace {

struct WindowFinder final : Mixer {
  explicit WindowFinder(NameHash name) : name(name) {}

  void Lay(Use use, float /*share*/, Span<const float> /*mask*/) override {
    if (use.node->behavior != &kClipBehavior) {
      is_found |= IsInWindow(use, name);
      return;
    }
    const Timeline timeline(*ClipOf(use).clip, use.node->wrap);
    for (const EventRecord& event :
         Span(timeline.sections().events, timeline.sections().event_count)) {
      is_found |=
          event.name == name && timeline.IsInside(event, use.state<ClipState>().playhead.time);
    }
  }

  NameHash name;
  bool is_found = false;
};

}  // namespace

bool IsInWindow(Use use, NameHash event) {
  WindowFinder finder(event);
  if (use.node->behavior == &kClipBehavior) {
    finder.Lay(use, 1, {});
  } else {
    use.Mix(finder);
  }
  return finder.is_found;
}

}  // namespace sinew::internal
