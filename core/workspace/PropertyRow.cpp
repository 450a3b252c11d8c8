#include "core/workspace/PropertyRow.h"

#include "core/rules/Rules.h"

namespace propscope {

int PropertyRow::depth() const
{
    int levels = 0;
    for (const PropertyRow* above = parent; above; above = above->parent)
        ++levels;
    return levels;
}

Subject PropertyRow::subject() const
{
    Subject result{.object = object};
    for (const PropertyRow* row = this; row && !row->isHeading(); row = row->parent)
        result.path.push_back(row->property);
    std::ranges::reverse(result.path);
    return result;
}

PropertyRow propertyRowOf(const Project& project, const Subject& subject, const Verdicts& verdicts)
{
    const Property& leaf = subject.leaf();
    const bool expandable = !subject.members().empty();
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
    return {std::string(subject.leaf().name()), subject.name(), subject.object->file->path};
}

RowKey RowKey::ofHeading(const Type& object, const Type& ancestor)
{
    return {std::string(ancestor.name()), concat(object.name(), "<", ancestor.name()), object.file->path};
}

} // namespace propscope
