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
    return parent && !parent->isHeading() ? parent->subject().child(*property) : Subject{object, {property}};
}

PropertyRow judgedRow(const Project& project, const Subject& subject)
{
    const Verdicts verdicts = judge(Overlay(project), subject);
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
