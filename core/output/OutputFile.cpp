#include "core/output/OutputFile.h"

#include "core/base/Decode.h"
#include "core/base/InputFile.h"
#include "core/base/QtText.h"
#include "core/workspace/discovery/FileSystem.h"
#include "core/workspace/reading/Damage.h"
#include "core/workspace/reading/FileReading.h"

#include <QDir>
#include <QRegularExpression>

namespace propscope {
namespace {

bool wasRead(const Project& project, const QFileInfo& target)
{
    const auto isTarget = [&target](const std::string& path) {
        return !path.empty() && QFileInfo(toQString(path)) == target;
    };
    const auto gaveTypes = [&](const SourceFile& file) {
        return !file.contents->types.empty() && file.stamp.size == target.size() && isTarget(file.absolutePath);
    };
    return std::ranges::any_of(project.files(), gaveTypes) || std::ranges::any_of(project.info().descriptors, isTarget);
}

bool hasSourceEnding(const QFileInfo& target)
{
    const std::optional<FileRole> role = roleOf(target.fileName().toStdString());
    return (role && role != FileRole::PossibleDump) ||
           isNameAmong(target.suffix().toStdString(),
                       {"h",  "hpp", "hxx",  "c",        "cxx",     "m",  "mm",  "cs",  "ispc", "usf",  "ush", "verse",
                        "py", "ini", "copy", "uproject", "uplugin", "sh", "bat", "cmd", "yml",  "yaml", "xml"});
}

/// Such as a README, the source of a data table or .gitignore.
bool isProjectDocument(const Project& project, const QFileInfo& target)
{
    return isWithin(target.filePath(), realPathOf(toQString(project.info().root))) &&
           (target.fileName().startsWith('.') || target.fileName() == "CMakeLists.txt" ||
            isNameAmong(target.suffix().toStdString(), {"md", "csv", "htm", "html"}));
}

/// Binary data, a dump, or JSON or a document of the project that is not a result of ours.
bool holdsStoredData(const Project& project, const QFileInfo& target)
{
    constexpr qint64 headLength = qint64{64} << 10;
    static const QRegularExpression ourDocument(
        R"(Members without UPROPERTY: \d|^owner,property,type,|"generator" content="Propscope)"
        R"(|(error|warning|note): .* \[[a-z\d-]+\]\n)");
    static const QRegularExpression ourResult(
        R"("format"\s*:\s*"propscope-(report|check|uses|diff)|"name"\s*:\s*"Propscope")");
    InputFile file(target.filePath());
    std::string storage;
    const QByteArray bytes = file.isOpen() ? file.read(headLength) : QByteArray();
    const Text head = trimmed(decodeText(viewOf(bytes), storage));
    if (head.starts_with('{') || head.starts_with("//") || head.starts_with("/*") || head.starts_with(kConflictMarker))
        return !toQString(head).contains(ourResult);
    if (!head.empty() && isProjectDocument(project, target))
        return !toQString(concat(head, "\n")).contains(ourDocument);
    return head.contains('\0') || looksLikeDump(head);
}

} // namespace

WriteResult saveOutput(const Project& project, const QString& path, const std::function<WriteResult(QIODevice&)>& write)
{
    const QFileInfo target(realPathOf(path));
    const std::string shown = QDir::toNativeSeparators(path).toStdString();
    if (target.isFile() && wasRead(project, target))
        return std::unexpected(
            Message(Phrase("output-is-input", "%1 is one of the files that were read, so it is not replaced."), shown));
    if (target.isFile() && (hasSourceEnding(target) || holdsStoredData(project, target)))
        return std::unexpected(Message(
            Phrase("output-is-source", "%1 holds source or stored data, not an earlier report, so it is not replaced."),
            shown));
    return writeAtomically(path, write);
}

} // namespace propscope
