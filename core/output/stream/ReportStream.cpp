#include "core/output/stream/ReportStream.h"

#include "core/base/Parallel.h"

#include <QFileDevice>

namespace propscope::report {

void ReportStream::write(Text text)
{
    if (m_result && !text.empty() && m_output.write(text.data(), static_cast<qint64>(text.size())) != std::ssize(text))
        failToWrite();
}

void ReportStream::process(Pass pass, const ChunkStep& work, const ChunkStep& merge)
{
    // A lone thread merges each chunk while it is still in the processor's cache.
    const std::size_t batchSize = pass.chunkSize * (m_options.jobs == 1 ? 1 : kSlotCount);
    for (std::size_t first = 0; first < pass.itemCount && m_result; first += batchSize) {
        const std::size_t last = std::min(first + batchSize, pass.itemCount);
        const std::size_t slotCount = (last - first + pass.chunkSize - 1) / pass.chunkSize;
        const auto chunkIn = [&](std::size_t slot) {
            const std::size_t begin = first + slot * pass.chunkSize;
            return Chunk{begin, std::min(begin + pass.chunkSize, last)};
        };
        forEachInParallel(slotCount, m_options.jobs, [&](std::size_t slot) { work(chunkIn(slot), slot); });
        for (std::size_t slot = 0; merge && slot < slotCount; ++slot)
            merge(chunkIn(slot), slot);

        if (pass.progress == Pass::Progress::Advances) {
            m_done = last;
            m_total = pass.itemCount;
        }
        if (m_result && m_options.progress && !m_options.progress(m_done, m_total))
            m_result = std::unexpected(Message(Phrase("report-cancelled", "The report was cancelled.")));
    }
}

void ReportStream::writeItems(Pass pass, const std::function<void(std::size_t, std::string&)>& render)
{
    writeChunks(pass, [&render](Chunk chunk, std::string& text) {
        for (std::size_t item = chunk.begin; item < chunk.end; ++item)
            render(item, text);
    });
}

void ReportStream::writeChunks(Pass pass, const ChunkRenderer& render)
{
    std::array<std::string, kSlotCount> texts;
    const auto renderChunk = [&](Chunk chunk, std::size_t slot) {
        // Neighbouring strings share a cache line, so each thread appends to one on its own stack.
        std::string text = std::move(texts[slot]);
        text.clear();
        render(chunk, text);
        texts[slot] = std::move(text);
    };
    process(pass, renderChunk, [&](Chunk, std::size_t slot) { write(texts[slot]); });
}

WriteResult ReportStream::finish()
{
    auto* file = qobject_cast<QFileDevice*>(&m_output);
    if (m_result && file && !file->flush())
        failToWrite();
    return m_result;
}

void ReportStream::failToWrite()
{
    m_result = std::unexpected(
        Message(Phrase("unwritable-report", "Cannot write the report: %1"), m_output.errorString().toStdString()));
}

} // namespace propscope::report
