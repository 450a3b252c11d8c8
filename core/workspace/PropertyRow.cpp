#include "core/workspace/PropertyRow.h"

#include "core/base/Parallel.h"
#include "core/rules/Rules.h"
#include "core/search/TypeOutline.h"

#include <unordered_map>

namespace propscope {
namespace {

struct RankedColumn {
    Text (*text)(const PropertyRow&);
    std::uint32_t SortRanks::* rank;
};

constexpr RankedColumn kRankedColumns[] = {
    {[](const PropertyRow& row) { return row.name; }, &SortRanks::name},
    {[](const PropertyRow& row) { return row.property->typeName; }, &SortRanks::type},
    {[](const PropertyRow& row) { return row.owner->name(); }, &SortRanks::owner},
};

void assignRanks(std::vector<PropertyRow>& rows, const RankedColumn& column)
{
    std::unordered_map<Text, std::uint32_t> ranks;
    std::vector<Text> distinct;
    for (const PropertyRow& row : rows) {
        if (ranks.try_emplace(column.text(row)).second)
            distinct.push_back(column.text(row));
    }
    std::ranges::sort(distinct, comesFirstAlphabetically);
    for (std::uint32_t rank = 0; rank < distinct.size(); ++rank)
        ranks[distinct[rank]] = rank;
    for (PropertyRow& row : rows)
        row.ranks.*column.rank = ranks[column.text(row)];
}

} // namespace

void rankRows(std::vector<PropertyRow>& rows, int jobs)
{
    forEachInParallel(std::size(kRankedColumns), jobs,
                      [&rows](std::size_t index) { assignRanks(rows, kRankedColumns[index]); });
}

int PropertyRow::depth() const
{
    int levels = 0;
    for (const PropertyRow* above = parent; above; above = above->parent)
        ++levels;
    return levels;
}

Subject PropertyRow::subject() const
{
    return parent && !parent->isHeading() ? parent->subject().child(*property) : Subject{object, {property}};
}

PropertyRow propertyRowOf(const Project& project, const Subject& subject, const Verdicts& verdicts)
{
    const Property& leaf = subject.leaf();
    const bool expandable = subject.unfolds();
    return {.object = subject.object,
            .property = &leaf,
            .owner = leaf.owner,
            .name = leaf.name(),
            .flags = leaf.flags,
            .verdicts = verdicts,
            .partly = expandable ? partlyAnswered(Overlay(project), subject, verdicts) : Questions(),
            .reflected = leaf.reflected,
            .expandable = expandable};
}

PropertyRow judgedRow(const Project& project, const Subject& subject)
{
    return propertyRowOf(project, subject, judge(Overlay(project), subject));
}

RowKey RowKey::of(const PropertyRow& row)
{
    return row.isHeading() ? ofHeading(*row.object, *row.owner) : of(row.subject());
}

RowKey RowKey::of(const Subject& subject)
{
    return {std::string(subject.leaf().name()), subject.name(), subject.outermostObject().file->path};
}

RowKey RowKey::ofHeading(const Type& object, const Type& ancestor)
{
    return {std::string(ancestor.name()), concat(object.name(), "<", ancestor.name()), object.file->path};
}

} // namespace propscope
