#include "core/workspace/settings/Baseline.h"

#include "core/base/JsonWriter.h"
#include "core/base/QtText.h"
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
    Baseline baseline(project);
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
        baseline.m_counts[{entry["file"].toString().trimmed().replace('\\', '/').toStdString(), id,
                           entry["subject"].toString().trimmed().toStdString()}] += count;
    }
    baseline.chooseFolder(path);
    return baseline;
}

/// The file names no folder, so that it fits any checkout. The one that holds most of its files is meant.
void Baseline::chooseFolder(const QString& baselinePath)
{
    std::set<QString> files;
    for (const auto& [finding, count] : m_counts)
        files.insert(toQString(finding.file));
    files.erase(QString());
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

Fingerprint Baseline::entryFor(const Problem& problem) const
{
    Fingerprint entry = Fingerprint::of(problem);
    if (const SourceFile* file = problem.location.file; file && !file->absolutePath.empty())
        entry.file = QDir(m_folder).relativeFilePath(toQString(file->absolutePath)).toStdString();
    return entry;
}

bool Baseline::isCovered() const
{
    const bool isSavedReport = std::ranges::all_of(m_project->files(), &std::string::empty, &SourceFile::absolutePath);
    const std::set<Text> searched(m_project->info().folders.begin(), m_project->info().folders.end());
    return isSavedReport || std::ranges::all_of(m_counts, [&](const auto& entry) {
               const std::string path = QDir::cleanPath(m_folder + '/' + toQString(entry.first.file)).toStdString();
               Text folder = path;
               while (folder.contains('/') && !searched.contains(folder))
                   folder = folder.substr(0, folder.rfind('/'));
               return entry.first.file.empty() || searched.contains(folder);
           });
}

void Baseline::update(std::span<const Problem> problems)
{
    std::map<Fingerprint, std::size_t> found;
    for (const Problem& problem : problems)
        ++found[entryFor(problem)];
    if (isCovered())
        m_counts.clear();
    for (const auto& [finding, count] : found)
        m_counts[finding] = std::max(m_counts[finding], count);
}

void Baseline::add(std::span<const Problem> problems)
{
    for (const Problem& problem : problems)
        ++m_counts[entryFor(problem)];
}

std::string Baseline::toJson() const
{
    std::string text;
    JsonWriter json(text);
    json.beginObject().field("format", kBaselineFormat).field("version", kBaselineVersion).key("findings").beginArray();
    for (const auto& [finding, count] : m_counts) {
        json.onNewLine().beginObject().field("file", finding.file).field("id", finding.id);
        json.optionalField("subject", finding.subject).field("count", count).endObject();
    }
    // The writer would close the list on the last finding's line, which would then change with every addition.
    return text + "\n]}\n";
}

std::size_t Baseline::size() const
{
    std::size_t total = 0;
    for (const auto& [finding, count] : m_counts)
        total += count;
    return total;
}

std::size_t Baseline::dropFrom(std::vector<Problem>& problems) const
{
    auto unused = m_counts;
    std::vector<Problem> kept;
    for (Problem& problem : problems) {
        const auto accepted = unused.find(entryFor(problem));
        if (accepted != unused.end() && accepted->second > 0)
            --accepted->second;
        else
            kept.push_back(std::move(problem));
    }
    const std::size_t dropped = problems.size() - kept.size();
    problems = std::move(kept);
    return dropped;
}

} // namespace propscope::checks
