#include "core/workspace/reading/SavedReportFile.h"

#include "core/base/Decode.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/workspace/reading/Damage.h"

#include <QDir>

namespace propscope {

bool isSavedReportFile(const QString& path)
{
    constexpr qint64 headLength = 4096;
    InputFile file(path);
    if (!file.isOpen())
        return false;
    std::string storage;
    return looksLikeSavedReport(decodeText(viewOf(file.read(headLength)), storage));
}

std::expected<SavedReport, Message> readSavedReportFile(const QString& path)
{
    constexpr qint64 largestReport = qint64{1} << 30;
    const auto failure = [&](const auto& cause) {
        return std::unexpected(Message(Phrase("unreadable-file", "Cannot read %1: %2"),
                                       QDir::toNativeSeparators(path).toStdString(), cause));
    };
    InputFile file(path);
    if (!file.isOpen())
        return failure(file.errorString().toStdString());
    if (file.size() > largestReport)
        return failure(Phrase("file-too-large", "Saved reports over 1 GB are not read."));
    const QByteArray bytes = file.readAll();
    file.close();
    std::string storage;
    const Text text = decodeText(viewOf(bytes), storage);
    auto report = readSavedReport(text);
    if (const auto conflict = report ? std::nullopt : findMergeConflict(text))
        return std::unexpected(placed(path, *conflict));
    if (!report)
        return failure(report.error());
    // The first reports tell what is built only by the kinds of the modules that a descriptor listed.
    const auto isListed = [](const SourceFile& source) { return source.moduleKind != ModuleKind::Unknown; };
    if (std::ranges::any_of(report->files, isListed)) {
        for (SourceFile& source : report->files)
            source.isBuilt &= isListed(source);
    }
    return report;
}

} // namespace propscope
