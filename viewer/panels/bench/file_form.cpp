#include "viewer/panels/bench/file_form.hpp"

#include <unistd.h>

#include <cstdlib>

#include "host/board/input.hpp"
#include "host/parameters/parameter_file.hpp"
#include "twin/lab/condition_file.hpp"

namespace rally {

FileForm::FileForm(Content content)
    : content_(content),
      path_(content == Content::parameters ? "parameters.toml" : "condition.toml") {}

void FileForm::set_path(const std::string& path) {
  // A question about one file is no leave to replace another.
  if (path != path_) {
    path_ = path;
    dismiss();
  }
}

void FileForm::load(BenchDesk& desk, const std::string& name) {
  attempt("Loaded " + name, [&] {
    if (content_ == Content::parameters) {
      desk.set(load_parameters(name));
    } else {
      desk.set(load_condition(name));
    }
  });
}

void FileForm::save(const BenchDesk& desk) {
  if (access(file().c_str(), F_OK) != 0) {
    replace(desk);
    return;
  }
  answer_ = Answer::asks_to_replace;
  message_ = file() + " is already there. Replace it?";
}

void FileForm::replace(const BenchDesk& desk) {
  attempt("Saved " + file(), [&] {
    if (content_ == Content::parameters) {
      save_parameters(desk.setup().parameters, file());
    } else {
      save_condition(desk.setup().condition, file());
    }
  });
}

// No shell has seen the path.
std::string FileForm::file() const {
  const std::string typed(trimmed(path_));
  const char* home = std::getenv("HOME");
  return typed.starts_with("~/") && home != nullptr ? home + typed.substr(1) : typed;
}

void FileForm::attempt(const std::string& success, const std::function<void()>& job) {
  try {
    job();
    answer_ = Answer::done;
    message_ = success;
  } catch (const std::exception& error) {
    answer_ = Answer::failed;
    message_ = error.what();
  }
}

}  // namespace rally
