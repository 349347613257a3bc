// Loads and saves the bench's parameters and its world, by way of the file dialog.
#pragma once

#include <functional>
#include <string>

#include "viewer/panels/bench/bench_desk.hpp"

namespace rally {

struct Shell;

enum class BenchFile { parameters, condition };

// The names in the file tell which it is. It is one step of undo. Throws
// std::invalid_argument with the file, the line and the cause.
BenchFile load_bench_file(Shell& shell, BenchDesk& desk, const std::string& file);

void ask_to_load(Shell& shell, BenchDesk& desk, BenchFile kind);

// Calls `then` once it is saved.
void ask_to_save(Shell& shell, BenchDesk& desk, BenchFile kind,
                 const std::function<void()>& then = {});

}  // namespace rally
