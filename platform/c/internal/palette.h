#ifndef SINEW_PLATFORM_C_INTERNAL_PALETTE_H_
#define SINEW_PLATFORM_C_INTERNAL_PALETTE_H_

#include "sinew/animation/jobs/palette_job.h"
#include "sinew/platform/c/internal/call.h"
#include "sinew/platform/c/sinew.h"

namespace sinew::c {

// The format is optional.
PaletteFormat ReadPaletteFormat(Call& call, const sinew_palette_format* format);

}  // namespace sinew::c

#endif  // SINEW_PLATFORM_C_INTERNAL_PALETTE_H_
