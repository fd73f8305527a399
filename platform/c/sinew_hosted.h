// The heap and the files of the C library, for sinew.h on machines that have them.

#ifndef SINEW_PLATFORM_C_SINEW_HOSTED_H_
#define SINEW_PLATFORM_C_SINEW_HOSTED_H_

#include "sinew.h"

#ifdef __cplusplus
extern "C" {
#endif

// Any thread may use it. It lasts for ever.
SINEW_API const sinew_allocator* sinew_default_allocator(void);

// Opens a file for reading. The path is UTF-8. SINEW_NOT_FOUND if there is no such file.
SINEW_API sinew_status sinew_file_open(const char* path, sinew_stream* stream, sinew_error* error);
// Does nothing unless sinew_file_open() filled the stream in, and it is still open.
SINEW_API void sinew_file_close(sinew_stream* stream);

#ifdef __cplusplus
}
#endif

#endif  // SINEW_PLATFORM_C_SINEW_HOSTED_H_
