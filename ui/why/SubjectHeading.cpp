#include "ui/why/SubjectHeading.h"

#include "core/base/QtText.h"
#include "ui/widgets/Signature.h"
#include "ui/widgets/parts/StepRow.h"

#include <QVBoxLayout>

namespace propscope::ui {
namespace {

constexpr std::size_t kLongestShownComment = 1500;

/// "Physics › Damping Rate": the category, and the name if the editor shows another.
QString placeInDetails(const Property& property)
{
    QStringList parts;
    for (const Text key : {"Category", "DisplayName"}) {
        if (const Entry* entry = property.decl->markup.specifierOrMeta(key); entry && !entry->value.empty())
            parts << toQString(entry->value).split(u'|');
    }
    return property.flags.has(PropertyFlag::Edit) ? parts.join(" › ").simplified() : QString();
}

QString kindTitleOf(const Type& type)
{
    switch (type.kind()) {
    case TypeKind::Struct: return SubjectHeading::tr("struct");
    case TypeKind::Interface: return SubjectHeading::tr("interface");
    case TypeKind::Enum: return SubjectHeading::tr("enum");
    case TypeKind::Delegate: return SubjectHeading::tr("delegate");
    case TypeKind::MulticastDelegate: return SubjectHeading::tr("multicast delegate");
    case TypeKind::Class: break;
    }
    return type.isBlueprint() ? SubjectHeading::tr("Blueprint") : SubjectHeading::tr("class");
}

} // namespace

SubjectHeading::SubjectHeading()
    : m_title(new Paragraph({}, TextStyle::Title)), m_default(new Paragraph({})),
      m_origin(new Paragraph({}, TextStyle::Aside)), m_comment(new Paragraph({})),
      m_warning(new StepRow(Mark::Caution, {}, TextStyle::Quiet))
{
    m_title->setObjectName("subjectTitle");
    m_title->setMaximumLines(3);
    m_default->setObjectName("subjectDefault");
    m_default->setMaximumLines(2);
    m_origin->setObjectName("subjectOrigin");
    m_comment->setMaximumLines(4);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 12, 4);
    layout->setSpacing(2);
    for (Paragraph* line : {m_title, m_default, m_origin, m_comment, static_cast<Paragraph*>(m_warning)})
        layout->addWidget(line);
}

void SubjectHeading::showSelection(const Project& project, const Selection& selection)
{
    m_default->hide();
    m_warning->setWords(selection.warning.translated());
    m_warning->setVisible(!selection.warning.empty());
    const Type& type = *selection.type;
    if (selection.property) {
        showProperty(*selection.property);
        showDefault(defaultValueOf(project, *selection.property));
    } else if (selection.function) {
        const Type& owner = selection.functionOwner ? *selection.functionOwner : type;
        showTitle(toQString(selection.function->name), tr("function"));
        showOrigin(toQString(owner.name()), owner);
        showComment(signatureOf(*selection.function));
    } else {
        showTitle(toQString(type.name()), kindTitleOf(type));
        showOrigin(toQString(type.file->package.empty() ? type.module() : Text(type.file->package)), type);
        // Many class comments open with a line that only repeats the name.
        Text rest = type.decl->comment;
        showComment(trimmed(takeUntil(rest, '\n')) == type.name() ? trimmed(rest) : type.decl->comment);
    }
}

void SubjectHeading::showProperty(const Subject& subject)
{
    const Property& property = subject.leaf();
    const Text size = property.decl->arraySize;
    showTitle(toQString(subject.pathName()),
              toQString(size.empty() ? std::string(property.typeName) : concat(property.typeName, "[", size, "]")),
              property.type.value.target);
    m_origin->setWords({});
    appendType(*m_origin, toQString(subject.object->name()), subject.object, TextStyle::Aside);
    if (property.owner != subject.object) {
        m_origin->append("  ·  " + tr("declared in") + u' ', TextStyle::Aside);
        appendType(*m_origin, toQString(property.owner->name()), property.owner, TextStyle::Aside);
    }
    if (property.owner->format() != Format::Header)
        m_origin->append("  ·  " + formatTitle(property.owner->format()).translated(), TextStyle::Aside);
    if (const QString place = placeInDetails(property); !place.isEmpty())
        m_origin->append(u'\n' + tr("In Details: %1").arg(place), TextStyle::Aside);
    if (!property.reflected)
        m_origin->append("  ·  " + tr("not a UPROPERTY"), TextStyle::Aside, Tone::Unsure);
    showComment(property.decl->comment);
}

void SubjectHeading::showDefault(const DefaultValue& value)
{
    const ValueStep& winner = value.winner();
    m_default->setVisible(winner.saysAnything());
    m_default->setWords({});
    m_default->append(tr("Default") + u' ', TextStyle::Quiet);
    m_default->append(winner.shownText().translated(), winner.text.empty() ? TextStyle::Body : TextStyle::StrongCode);
    m_default->append(u' ' + winner.source().translated(), TextStyle::Quiet);
    if (!value.doubt.empty())
        m_default->append(". " + value.doubt.translated(), TextStyle::Quiet, Tone::Unsure);
}

void SubjectHeading::appendType(Paragraph& line, const QString& words, const Type* type, TextStyle textStyle)
{
    if (type)
        line.appendLink(words, textStyle, [this, name = toQString(type->name())] { emit subjectRequested(name); });
    else
        line.append(words, textStyle, Tone::Muted);
}

void SubjectHeading::showTitle(const QString& name, const QString& detail, const Type* linked)
{
    m_title->setWords(name + "  ");
    appendType(*m_title, detail, linked, TextStyle::Code);
}

void SubjectHeading::showOrigin(const QString& place, const Type& declarer)
{
    const QString format = formatTitle(declarer.format()).translated();
    m_origin->setWords(place.isEmpty() ? format : place + "  ·  " + format);
}

void SubjectHeading::showComment(Text comment)
{
    const QString words = toQString(comment.substr(0, kLongestShownComment));
    m_comment->setWords(words.simplified());
    m_comment->setToolTip(plainToolTip(words));
    setBrief(m_isBrief);
}

void SubjectHeading::setBrief(bool brief)
{
    m_isBrief = brief;
    m_comment->setVisible(!brief && !m_comment->text().isEmpty());
}

} // namespace propscope::ui
