#pragma once

#include "core/output/html/PageRows.h"

/// What the page shows only on a click. It is stored in blocks that stand alone, as JSON in zlib in Base64, so that
/// threads can write them side by side and the page need unpack only one. resources/report/details.js reads them.
namespace propscope::report {

std::string detailBlockOf(const Contents& contents, std::span<const PageRow> rows, Explaining explaining);
std::string detailBlockOf(std::span<const Problem* const> findings);

} // namespace propscope::report
