#include "core/workspace/reading/SavedReportFile.h"

#include "core/base/Decode.h"
#include "core/base/QtText.h"

#include <QDir>
#include <QFile>

namespace propscope {

bool isSavedReportFile(const QString& path)
{
    constexpr qint64 headLength = 4096;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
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
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return failure(file.errorString().toStdString());
    if (file.size() > largestReport)
        return failure(Phrase("file-too-large", "Saved reports over 1 GB are not read."));
    const QByteArray bytes = file.readAll();
    std::string storage;
    auto report = readSavedReport(decodeText(viewOf(bytes), storage));
    if (!report)
        return failure(report.error());
    return report;
}

} // namespace propscope
