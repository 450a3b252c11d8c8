#include "ui/window/Inspector.h"

#include "core/base/QtText.h"
#include "ui/source/SourceView.h"

namespace propscope::ui {
namespace {

/// Follows the names of a subject's path from another type of the same name.
std::optional<Subject> samePathFrom(const Type& object, Text path)
{
    const Property* property = object.findProperty(takeUntil(path, '.'));
    if (!property)
        return {};
    Subject subject{&object, {property}};
    while (!path.empty()) {
        const std::vector<const Property*> members = subject.unfolded();
        const auto member = std::ranges::find(members, takeUntil(path, '.'), &Property::name);
        if (member == members.end())
            return {};
        subject = subject.child(**member);
    }
    return subject;
}

} // namespace

Inspector::Inspector(WhyPanel& why, SourceView& source, QObject* parent)
    : QObject(parent), m_why(&why), m_source(&source)
{
}

void Inspector::setProject(ProjectPtr project)
{
    m_project = std::move(project);
    const Selection selection = findAgain();
    explain(selection);

    const std::span<const SourceFile> files = m_project ? m_project->files() : std::span<const SourceFile>();
    const auto linked = m_link ? std::ranges::find(files, m_link->file, &SourceFile::path) : files.end();
    if (linked != files.end())
        m_source->showLocation(m_project, {&*linked, m_link->line});
    else
        showSource(selection);
}

void Inspector::forget()
{
    m_selected = {};
    m_link.reset();
}

void Inspector::setRowListed(bool listed)
{
    if (std::exchange(m_rowListed, listed) == listed)
        return;
    const Selection selection = findAgain();
    explain(selection);
    if (!m_link)
        showSource(selection);
}

void Inspector::explain(const Selection& selection, Topic topic)
{
    m_why->showSelection(m_project, selection, topic);
    emit selectionShown(m_project, selection);
}

void Inspector::show(const Selection& selection, Topic topic)
{
    // Moving along a row changes only the open answer.
    const Bookmark bookmark = Bookmark::of(selection);
    const bool wasListed = std::exchange(m_rowListed, true);
    if (std::exchange(m_selected, bookmark) != bookmark || !wasListed)
        explain(selection, topic);
    else
        m_why->showTopic(topic);
    m_link.reset();
    showSource(selection);
}

void Inspector::showCell(const PropertyRow& row, const MatrixColumn& column)
{
    if (row.isHeading()) {
        show({.type = row.owner});
        return;
    }
    Topic topic;
    if (column.kind == MatrixColumn::Kind::Verdict)
        topic = column.question;
    else if (column.kind == MatrixColumn::Kind::Condition)
        topic = Question::Replication;
    else if (column.kind == MatrixColumn::Kind::Flag)
        topic = column.flag;
    show({.type = row.object, .property = row.subject()}, topic);
}

void Inspector::showLink(const Location& location)
{
    m_link = {.file = location.file->path, .line = location.line};
    m_source->showLocation(m_project, location);
}

Bookmark Bookmark::of(const Selection& selection)
{
    if (!selection.type)
        return {};
    const Text type = selection.type->name();
    return {.file = selection.type->file->path,
            .subject = selection.property   ? selection.property->name()
                       : selection.function ? concat(type, "::", selection.function->name)
                                            : std::string(type)};
}

Selection Bookmark::findIn(const Project& project) const
{
    if (subject.empty())
        return {};
    const Text name = subject;
    const std::size_t scope = name.find("::");
    const std::vector<const Type*> namesakes = project.typesNamed(name.substr(0, scope));
    const auto inSameFile = std::ranges::find(namesakes, file, [](const Type* type) { return type->file->path; });
    if (inSameFile != namesakes.end()) {
        if (scope == Text::npos)
            return {.type = *inSameFile};
        if (std::optional<Subject> property = samePathFrom(**inSameFile, name.substr(scope + 2)))
            return {.type = *inSameFile, .property = std::move(property)};
    }
    return findSubject(project, name).value_or(Selection{.type = namesakes.empty() ? nullptr : namesakes.front()});
}

Selection Inspector::findAgain() const
{
    Selection selection = m_project ? m_selected.findIn(*m_project) : Selection();
    return selection.property && !m_rowListed ? Selection() : selection;
}

void Inspector::showSource(const Selection& selection)
{
    const auto show = [this](const Type& owner, Line line, Text member) {
        m_source->showLocation(
            m_project, {owner.file, line},
            toQString(member.empty() ? std::string(owner.name()) : concat(owner.name(), "::", member)));
    };
    if (selection.property) {
        const Property& leaf = selection.property->leaf();
        show(*leaf.owner, leaf.location().line, leaf.name());
    } else if (selection.function) {
        show(*selection.functionOwner, selection.function->line, selection.function->name);
    } else if (selection.type) {
        show(*selection.type, selection.type->location().line, {});
    } else {
        m_source->clear();
    }
}

} // namespace propscope::ui
