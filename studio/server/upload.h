#ifndef SINEW_STUDIO_SERVER_UPLOAD_H_
#define SINEW_STUDIO_SERVER_UPLOAD_H_

#include <cstddef>
#include <string>
#include <string_view>

namespace sinew::studio::server {

// A request's body, kept on disk as it arrives so that it takes no memory. The file has no name, so
// nothing is left of it however the process ends. A failure of the disk throws a std::system_error.
class Upload {
 public:
  explicit Upload(const std::string& folder);
  Upload(const Upload&) = delete;
  Upload& operator=(const Upload&) = delete;
  ~Upload();

  void Append(std::string_view piece);
  // Call it once. The bytes last as long as this does.
  std::string_view Finish();

 private:
  int file_ = -1;
  size_t size_ = 0;
  void* mapped_ = nullptr;
};

}  // namespace sinew::studio::server

#endif  // SINEW_STUDIO_SERVER_UPLOAD_H_
