// Loads and saves the bench's parameters or its condition by a typed path, and says how it went.
#pragma once

#include <functional>
#include <string>

#include "viewer/panels/bench/bench_desk.hpp"

namespace rally {

class FileForm {
 public:
  enum class Content { parameters, condition };
  enum class Answer { none, done, failed, asks_to_replace };

  explicit FileForm(Content content);

  [[nodiscard]] const std::string& path() const { return path_; }
  void set_path(const std::string& path);

  // For a condition, `name` may also be that of a preset.
  void load(BenchDesk& desk, const std::string& name);
  void load(BenchDesk& desk) { load(desk, file()); }

  // Asks first if the file is there.
  void save(const BenchDesk& desk);
  void replace(const BenchDesk& desk);

  void dismiss() { answer_ = Answer::none; }

  [[nodiscard]] Answer answer() const { return answer_; }
  [[nodiscard]] const std::string& message() const { return message_; }

 private:
  [[nodiscard]] std::string file() const;
  void attempt(const std::string& success, const std::function<void()>& job);

  Content content_;
  std::string path_;
  Answer answer_ = Answer::none;
  std::string message_;
};

}  // namespace rally
