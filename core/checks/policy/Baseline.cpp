#include "core/checks/policy/Baseline.h"

#include "core/project/JsonFile.h"
#include "core/report/JsonWriter.h"

#include <QJsonArray>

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

} // namespace

Fingerprint Fingerprint::of(const Problem& problem)
{
    return {problem.location.file ? problem.location.file->path : std::string(), problem.id, problem.subject};
}

Baseline::Baseline(std::span<const Problem> problems)
{
    for (const Problem& problem : problems)
        ++m_counts[Fingerprint::of(problem)];
}

std::expected<Baseline, Message> Baseline::read(const QString& path, const CheckIds& ids)
{
    const auto file = JsonFile::read(path);
    if (!file)
        return std::unexpected(file.error());
    const auto entries = entriesOf(*file);
    if (!entries)
        return std::unexpected(entries.error());
    Baseline baseline;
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
    return baseline;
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
        const auto accepted = unused.find(Fingerprint::of(problem));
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
