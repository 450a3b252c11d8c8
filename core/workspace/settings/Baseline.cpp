#include "core/workspace/settings/Baseline.h"

#include "core/base/JsonWriter.h"
#include "core/base/QtText.h"
#include "core/link/ReadingProblems.h"
#include "core/workspace/discovery/Descriptor.h"
#include "core/workspace/reading/Damage.h"
#include "core/workspace/settings/JsonFile.h"

#include <QDir>
#include <QJsonArray>

#include <set>

namespace propscope::checks {
namespace {

constexpr const char* kBaselineFormat = "propscope-baseline";
constexpr int kBaselineVersion = 1;

std::expected<QJsonArray, Message> entriesOf(const JsonFile& file)
{
    const auto failure = [&file](const QString& key, Phrase phrase) {
        return std::unexpected(Message(phrase, file.placeOf(key)));
    };
    const QJsonObject& root = file.root();
    if (root["format"].toString() != kBaselineFormat)
        return failure("format", Phrase("invalid-baseline",
                                        "%1: this is no baseline: \"format\" must be \"propscope-baseline\"."));
    if (root["version"].toInt() != kBaselineVersion)
        return failure("version", Phrase("invalid-baseline",
                                         "%1: \"version\" must be the number 1; this Propscope reads no other."));
    if (!root["findings"].isArray())
        return failure("findings", Phrase("invalid-baseline", "%1: \"findings\" must be a list."));
    return root["findings"].toArray();
}

/// Zero for an entry of the wrong shape.
std::size_t countOf(const QJsonObject& entry)
{
    const bool hasTexts = entry["id"].isString() && entry["file"].isString() &&
                          (entry["subject"].isString() || entry["subject"].isUndefined() || entry["subject"].isNull());
    const int count = entry.contains("count") ? entry["count"].toInt() : 1;
    return hasTexts ? static_cast<std::size_t>(std::max(count, 0)) : 0;
}

QStringList descriptorFoldersOf(const Project& project)
{
    QStringList folders;
    for (const std::string& path : project.info().descriptors) {
        if (const QFileInfo file(toQString(path)); isDescriptorName(path))
            folders.append(file.path());
    }
    return folders;
}

/// The opened folder, then each one above it.
QStringList foldersAround(const Project& project)
{
    QStringList folders{toQString(project.info().root)};
    while (QFileInfo(folders.last()).path() != folders.last())
        folders.append(QFileInfo(folders.last()).path());
    return folders;
}

/// That of the outermost descriptor around the opened folder, or else the opened folder.
QString projectFolderOf(const Project& project)
{
    const QStringList described = descriptorFoldersOf(project);
    QString outermost = toQString(project.info().root);
    for (const QString& folder : foldersAround(project)) {
        if (described.contains(folder))
            outermost = folder;
    }
    return outermost;
}

std::string foldedPath(Text path)
{
    return toQString(path).toLower().toStdString();
}

Fingerprint keyOf(const Fingerprint& finding)
{
    return {foldedPath(finding.file), finding.id, finding.subject};
}

bool liesInAny(const std::set<std::string, std::less<>>& folders, Text path)
{
    while (path.contains('/') && !folders.contains(path))
        path = path.substr(0, path.rfind('/'));
    return folders.contains(path);
}

/// Such as an LFS pointer, or a folder that cannot be listed.
bool isUnread(const SourceFile& file)
{
    return file.contents->types.empty() && std::ranges::any_of(file.contents->diagnostics, [](const Diagnostic& found) {
               return found.severity != Severity::Note;
           });
}

} // namespace

Fingerprint Fingerprint::of(const Problem& problem)
{
    return {problem.location.file ? problem.location.file->path : std::string(), problem.id, problem.subject};
}

Baseline::Baseline(const Project& project) : m_project(&project), m_folder(projectFolderOf(project)) {}

std::expected<Baseline, Message> Baseline::read(const QString& path, const Project& project)
{
    const auto file = JsonFile::read(path);
    if (!file)
        return std::unexpected(placed(path, file.error()));
    const auto entries = entriesOf(*file);
    if (!entries)
        return std::unexpected(entries.error());
    const CheckIds ids(project);
    std::vector<Entry> listed;
    for (qsizetype index = 0; index < entries->size(); ++index) {
        const QJsonObject entry = entries->at(index).toObject();
        const std::size_t count = countOf(entry);
        if (count == 0)
            return std::unexpected(
                Message(Phrase("invalid-baseline", "%1: finding %2 needs the texts \"id\" and \"file\", and may have "
                                                   "the text \"subject\" and a whole \"count\" above zero."),
                        file->placeOf("findings"), index + 1));
        const std::string id = entry["id"].toString().trimmed().toStdString();
        if (!ids.has(id))
            return std::unexpected(Message(Phrase("invalid-baseline", "%1: %2"), file->placeOf(entry["id"].toString()),
                                           ids.describeUnknown(id)));
        const QString name = QDir::cleanPath(entry["file"].toString().trimmed().replace('\\', '/'));
        listed.push_back({{name.toStdString(), id, entry["subject"].toString().trimmed().toStdString()}, count});
    }
    Baseline baseline(project);
    baseline.chooseFolder(path, listed);
    for (auto& [finding, count] : listed) {
        if (const QString written = toQString(finding.file); QDir::isAbsolutePath(written))
            finding.file = QDir(baseline.m_folder).relativeFilePath(written).toStdString();
        tally(baseline.m_entries, finding, count);
    }
    return baseline;
}

/// The file names no folder, so that it fits any checkout. The one that holds most of its files is meant.
void Baseline::chooseFolder(const QString& baselinePath, std::span<const Entry> entries)
{
    std::set<QString> files;
    for (const Entry& entry : entries)
        files.insert(toQString(entry.finding.file));
    std::erase_if(files, [](const QString& file) { return file.isEmpty() || QDir::isAbsolutePath(file); });
    QStringList candidates = QStringList{m_folder} + foldersAround(*m_project) + descriptorFoldersOf(*m_project);
    candidates.append(QFileInfo(baselinePath).absolutePath());
    candidates.removeDuplicates();
    std::ptrdiff_t most = 0;
    for (const QString& folder : candidates) {
        const auto held =
            std::ranges::count_if(files, [&](const QString& file) { return QFileInfo::exists(folder + '/' + file); });
        if (held > most) {
            most = held;
            m_folder = folder;
        }
        if (most == std::ssize(files))
            break;
    }
}

void Baseline::tally(Entries& entries, const Fingerprint& finding, std::size_t count)
{
    entries.try_emplace(keyOf(finding), Entry{finding}).first->second.count += count;
}

std::vector<Fingerprint> Baseline::findingsOf(const Problem& problem) const
{
    std::vector<Fingerprint> findings;
    for (const SourceFile* file : filesBehind(*m_project, problem)) {
        findings.push_back({file->absolutePath.empty()
                                ? file->path
                                : QDir(m_folder).relativeFilePath(toQString(file->absolutePath)).toStdString(),
                            problem.id, problem.subject});
    }
    return findings.empty() ? std::vector{Fingerprint::of(problem)} : findings;
}

std::string Baseline::absoluteKeyOf(const Fingerprint& finding) const
{
    return QDir::cleanPath(QDir(m_folder).filePath(toQString(finding.file))).toLower().toStdString();
}

Baseline::Entries Baseline::uncheckedEntries() const
{
    std::set<std::string, std::less<>> searched;
    for (const std::string& folder : m_project->info().folders)
        searched.insert(foldedPath(folder));
    std::set<std::string, std::less<>> unread;
    for (const SourceFile& file : m_project->files()) {
        if (isUnread(file))
            unread.insert(file.absolutePath.empty() ? absoluteKeyOf({file.path}) : foldedPath(file.absolutePath));
    }
    const bool isSavedReport = std::ranges::all_of(m_project->files(), &std::string::empty, &SourceFile::absolutePath);
    Entries unchecked;
    for (const auto& [key, entry] : m_entries) {
        if (key.file.empty())
            continue;
        const std::string path = absoluteKeyOf(key);
        if (!isSavedReport && !liesInAny(searched, path))
            return m_entries;
        if (liesInAny(unread, path))
            unchecked.emplace(key, entry);
    }
    return unchecked;
}

void Baseline::update(std::span<const Problem> problems)
{
    const Entries unchecked = uncheckedEntries();
    m_entries.clear();
    add(problems);
    for (const auto& [key, entry] : unchecked) {
        std::size_t& count = m_entries.try_emplace(key, entry).first->second.count;
        count = std::max(count, entry.count);
    }
}

void Baseline::add(std::span<const Problem> problems)
{
    for (const Problem& problem : problems) {
        for (const Fingerprint& finding : findingsOf(problem))
            tally(m_entries, finding, 1);
    }
}

std::string Baseline::toJson() const
{
    std::map<Fingerprint, std::size_t> sorted;
    for (const auto& [key, entry] : m_entries)
        sorted.emplace(entry.finding, entry.count);
    std::string text;
    JsonWriter json(text);
    json.beginObject().field("format", kBaselineFormat).field("version", kBaselineVersion).key("findings").beginArray();
    for (const auto& [finding, count] : sorted) {
        json.onNewLine().beginObject().field("file", finding.file).field("id", finding.id);
        json.optionalField("subject", finding.subject).field("count", count).endObject();
    }
    // The writer would close the list on the last finding's line, which would then change with every addition.
    return text + "\n]}\n";
}

std::size_t Baseline::size() const
{
    std::size_t total = 0;
    for (const auto& [key, entry] : m_entries)
        total += entry.count;
    return total;
}

std::size_t Baseline::take(Entries& unused, const Problem& problem) const
{
    const auto takeOne = [&unused](const Fingerprint& finding) {
        const auto accepted = unused.find(keyOf(finding));
        const bool isLeft = accepted != unused.end() && accepted->second.count > 0;
        if (isLeft)
            --accepted->second.count;
        return isLeft;
    };
    const std::vector<Fingerprint> findings = findingsOf(problem);
    if (std::ranges::count_if(findings, takeOne) == std::ssize(findings))
        return findings.size();
    // The first baselines name no file for a link, a folder or a descriptor, nor for two or more unread assets. Such
    // an entry accepts the least that it can have stood for.
    constexpr std::size_t fewestSummedUp = 2;
    return findings.size() <= fewestSummedUp && takeOne({"", problem.id, problem.subject}) ? 1 : 0;
}

std::size_t Baseline::countGone(std::span<const Problem> problems) const
{
    Entries unused = m_entries;
    for (const Problem& problem : problems)
        take(unused, problem);
    const Entries unchecked = uncheckedEntries();
    std::size_t gone = 0;
    for (const auto& [key, entry] : unused)
        gone += unchecked.contains(key) ? 0 : entry.count;
    return gone;
}

std::size_t Baseline::dropFrom(std::vector<Problem>& problems) const
{
    Entries unused = m_entries;
    std::size_t accepted = 0;
    std::vector<Problem> kept;
    for (Problem& problem : problems) {
        const std::size_t taken = take(unused, problem);
        accepted += taken;
        if (taken == 0)
            kept.push_back(std::move(problem));
    }
    problems = std::move(kept);
    return accepted;
}

} // namespace propscope::checks
