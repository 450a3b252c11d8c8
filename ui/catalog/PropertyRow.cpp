#include "ui/catalog/PropertyRow.h"

#include "core/rules/Rules.h"

namespace propscope::ui {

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

PropertyRow judgedRow(const Project& project, const Subject& subject)
{
    const Overlay overlay(project);
    const Property& leaf = subject.leaf();
    const Verdicts verdicts = judge(overlay, subject);
    const bool expandable = !subject.members().empty();
    return {.object = subject.object,
            .property = &leaf,
            .owner = leaf.owner,
            .name = leaf.name(),
            .flags = leaf.flags,
            .verdicts = verdicts,
            .partly = expandable ? partlyAnswered(overlay, subject, verdicts) : Questions(),
            .reflected = leaf.reflected,
            .expandable = expandable};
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

} // namespace propscope::ui
