// `export FILE OUT.csv`.
#pragma once

#include "cli/commands.hpp"

namespace rally {

void save_table(const ExportOptions& options);

}  // namespace rally
