#include "viewer/panels/bench/bench_files.hpp"

#include <algorithm>

#include "host/files/input.hpp"
#include "host/parameters/parameter_file.hpp"
#include "host/parameters/settings_file.hpp"
#include "twin/lab/condition_file.hpp"
#include "viewer/panels/desktop/file_kinds.hpp"
#include "viewer/panels/desktop/shell.hpp"

namespace rally {
namespace {

// By most of its names, so that one which is misspelt gets the right advice.
BenchFile kind_in(const std::string& file) {
  int lead_of_parameters = 0;
  within(file, [&] {
    read_settings(file, [&](const Setting& setting) {
      const auto named = [&](const auto& entry) { return setting.name.ends_with(entry.name); };
      lead_of_parameters += std::ranges::any_of(parameter_table, named) ? 1 : 0;
      lead_of_parameters -= std::ranges::any_of(condition_table, named) ? 1 : 0;
    });
  });
  return lead_of_parameters >= 0 ? BenchFile::parameters : BenchFile::condition;
}

void done(Shell& shell, BenchDesk& desk, BenchFile kind, const std::string& file,
          const std::string& words) {
  if (kind == BenchFile::parameters) {
    desk.keep_parameters();
  } else {
    desk.keep_condition();
  }
  shell.note_recent(file);
  shell.toasts.tell(fmt::format(fmt::runtime(words),
                                kind == BenchFile::parameters ? "parameters" : "world",
                                abbreviated(file)));
}

}  // namespace

BenchFile load_bench_file(Shell& shell, BenchDesk& desk, const std::string& file) {
  const BenchFile kind = kind_in(file);
  if (kind == BenchFile::parameters) {
    desk.set(load_parameters(file));
  } else {
    desk.set(load_condition(file));
  }
  done(shell, desk, kind, file, "The bench has the {} of {}");
  return kind;
}

void ask_to_load(Shell& shell, BenchDesk& desk, BenchFile kind) {
  shell.files.ask({.title = kind == BenchFile::parameters ? "Load parameters" : "Load a world",
                   .filters = {filter_for(FileKind::tuning)}},
                  [&](const std::string& file) { load_bench_file(shell, desk, file); });
}

void ask_to_save(Shell& shell, BenchDesk& desk, BenchFile kind, const std::function<void()>& then) {
  const bool parameters = kind == BenchFile::parameters;
  shell.files.ask({FileRequest::Purpose::save,
                   parameters ? "Save the parameters" : "Save the world",
                   {filter_for(FileKind::tuning)},
                   parameters ? "parameters.toml" : "condition.toml"},
                  [&shell, &desk, kind, then](const std::string& file) {
                    if (kind == BenchFile::parameters) {
                      save_parameters(desk.setup().parameters, file);
                    } else {
                      save_condition(desk.setup().condition, file);
                    }
                    done(shell, desk, kind, file, "Saved the {} as {}");
                    if (then) {
                      then();
                    }
                  });
}

}  // namespace rally
