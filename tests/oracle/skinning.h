#ifndef SINEW_TESTS_ORACLE_SKINNING_H_
#define SINEW_TESTS_ORACLE_SKINNING_H_

#include "sinew/animation/jobs/morph_job.h"
#include "sinew/animation/jobs/palette_job.h"
#include "sinew/animation/jobs/skinning_job.h"

// The mesh jobs in plain scalar code, with the same bits. They check nothing, so the job must be
// one that its Run() accepts.
namespace sinew::oracle {

void Run(const SkinningJob& job);
void Run(const MorphJob& job);
void Run(const PaletteJob& job);

}  // namespace sinew::oracle

#endif  // SINEW_TESTS_ORACLE_SKINNING_H_
