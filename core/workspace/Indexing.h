#pragma once

#include "core/base/Parallel.h"
#include "core/uses/UseIndex.h"

#include <QIODevice>

namespace propscope {

/// Gives the file ready to be read, or null if it cannot be.
using FileOpener = std::function<std::unique_ptr<QIODevice>(const SourceFile&)>;
std::unique_ptr<QIODevice> openFromDisk(const SourceFile& file);

struct IndexRequest {
    /// Zero means one thread a core.
    int jobs = 0;
    JobLink link;
    /// What has not changed since is not read again. It was made without `only`.
    UseIndexPtr previous;
    /// Passes over the files that cannot hold a use of this, so the index answers for nothing else.
    const Selection* only = nullptr;
    FileOpener open = openFromDisk;
};

/// Reads and links the uses in a project's assets, sources and .ini files. Null if it was cancelled.
UseIndexPtr indexUses(ProjectPtr project, const IndexRequest& request = {});

} // namespace propscope
