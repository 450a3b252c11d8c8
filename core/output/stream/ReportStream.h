#pragma once

#include "core/base/AtomicFile.h"
#include "core/output/Report.h"

namespace propscope::report {

/// Items from `begin` up to, but not including, `end`.
struct Chunk {
    std::size_t begin = 0;
    std::size_t end = 0;

    template <typename Items>
    auto of(Items& items) const
    {
        return std::span(items).subspan(begin, end - begin);
    }
};

/// One pass over many items. Chunks do not depend on the number of threads, so neither does the output.
struct Pass {
    enum class Progress : std::uint8_t { Unchanged, Advances };

    std::size_t itemCount = 0;
    std::size_t chunkSize = 256;
    /// Only a report's longest pass advances, so that progress never runs backwards.
    Progress progress = Progress::Unchanged;
};

/// Where a report goes. After a failed write or a cancel it does nothing more, and `finish` tells why.
class ReportStream {
public:
    /// Work on a chunk may use the scratch space of its slot: no other chunk has that slot until this one is merged.
    using ChunkStep = std::function<void(Chunk chunk, std::size_t slot)>;
    using ChunkRenderer = std::function<void(Chunk chunk, std::string& text)>;
    static constexpr std::size_t kSlotCount = 32;

    ReportStream(QIODevice& output, const ReportOptions& options) : m_output(output), m_options(options) {}

    void write(Text text);
    /// Runs `work` on the chunks in parallel, a batch at a time, and then `merge` on each in order.
    void process(Pass pass, const ChunkStep& work, const ChunkStep& merge = {});
    /// These two call `render` for each in parallel, and write what it appends in order.
    void writeChunks(Pass pass, const ChunkRenderer& render);
    void writeItems(Pass pass, const std::function<void(std::size_t item, std::string& text)>& render);

    WriteResult finish();

private:
    void failToWrite();

    QIODevice& m_output;
    const ReportOptions& m_options;
    WriteResult m_result;
    std::size_t m_done = 0;
    std::size_t m_total = 1;
};

} // namespace propscope::report
