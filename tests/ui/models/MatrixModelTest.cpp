#include "ui/matrix/MatrixModel.h"
#include "tests/support/Suite.h"
#include "tests/ui/models/SampleSnapshot.h"

#include <QAbstractItemModelTester>
#include <QTextDocumentFragment>

namespace propscope::test {

using ui::MatrixColumn;
using ui::MatrixOrder;

class MatrixModelTest : public QObject {
    Q_OBJECT

    void showType(Text name, Text query = {})
    {
        m_model->setSource(sampleMatches(m_project, query), ui::Scope::of(*m_project->findType(name)));
    }

    void showProject(Text query = {}, bool showsPlainMembers = true)
    {
        ui::Scope scope;
        for (const Type& type : m_project->projectTypes())
            scope.types.push_back(&type);
        m_model->setSource(sampleMatches(m_project, query, showsPlainMembers), scope);
    }

    void showSet(ColumnSet set) { m_model->setColumnChoice({.set = set}); }

    QStringList headers() const
    {
        QStringList labels;
        for (int section = 0; section < m_model->columnCount(); ++section)
            labels << m_model->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString();
        return labels;
    }

    QString printed(const QStringList& labels = {}) const
    {
        QString text;
        for (int line = 0; line < m_model->rowCount(); ++line) {
            text += QString(m_model->rowAt(line).depth(), '.') + m_model->index(line, 0).data().toString();
            for (const QString& label : labels)
                text += '|' + m_model->index(line, static_cast<int>(headers().indexOf(label))).data().toString();
            text += '\n';
        }
        return text;
    }

    ProjectPtr m_project;
    std::unique_ptr<ui::MatrixModel> m_model;

private slots:
    void init()
    {
        m_project = projectOf(kSampleHeader);
        m_model = std::make_unique<ui::MatrixModel>();
        new QAbstractItemModelTester(m_model.get(), m_model.get());
    }

    void listsATypeWithWhatItInherits()
    {
        showType("UBeacon");
        QCOMPARE(printed({"Type", "Animate", "Play in editor"}), "Sweep|int32|no|no\n"
                                                                 "from ULamp|||\n"
                                                                 ".Glow|float|yes|yes\n"
                                                                 ".Flicker|FFlicker|partly|partly\n"
                                                                 ".cache|int32|no|no\n");
    }

    void unfoldsStructsAndFoldsHeadings()
    {
        showType("UBeacon");
        m_model->setUnfolded(3, true);
        QCOMPARE(printed({"Animate"}),
                 "Sweep|no\nfrom ULamp|\n.Glow|yes\n.Flicker|partly\n..Rate|yes\n..Phase|no\n.cache|no\n");
        QCOMPARE(m_model->subjects().at(3).name(), "UBeacon::Flicker.Rate");
        m_model->setUnfolded(1, false);
        QCOMPARE(printed(), "Sweep\nfrom ULamp\n");
        m_model->unfoldTo(subjectOf(*m_project, "UBeacon::Flicker.Phase"));
        QCOMPARE(m_model->rowCount(), 7);
    }

    void keepsFoldsAcrossALoad()
    {
        showType("ULamp");
        m_model->setUnfolded(1, true);
        m_project = projectOf(concat("\n", kSampleHeader));
        showType("ULamp");
        QCOMPARE(printed(), "Glow\nFlicker\n.Rate\n.Phase\ncache\n");
    }

    void foldsTheEnginesPropertiesUntilASearch()
    {
        m_project = projectOf("UCLASS() class AProp : public AActor { GENERATED_BODY() };");
        showType("AProp");
        QCOMPARE(printed(), "from AActor\n");
        showType("AProp", "InitialLifeSpan");
        QCOMPARE(printed(), "from AActor\n.InitialLifeSpan\n");
    }

    void namesTheOwnerAmongSeveralTypes()
    {
        showProject("", false);
        QCOMPARE(printed({"Owner"}), "Rate|FFlicker\nPhase|FFlicker\nGlow|ULamp\nFlicker|ULamp\nSweep|UBeacon\n");
        showType("ULamp");
        QVERIFY(!headers().contains("Owner"));
    }

    void sorts()
    {
        const auto sortedBy = [this](std::optional<MatrixOrder> order) {
            m_model->setOrder(order);
            return printed().simplified();
        };
        showProject();
        QCOMPARE(sortedBy(MatrixOrder{}), "cache Flicker Glow Phase Rate Sweep");
        QCOMPARE(sortedBy(MatrixOrder{.reversed = true}), "Sweep Rate Phase Glow Flicker cache");
        QCOMPARE(sortedBy(MatrixOrder{{MatrixColumn::Kind::Type}}), "Flicker Rate Phase Glow cache Sweep");
        QCOMPARE(sortedBy(MatrixOrder{{MatrixColumn::Kind::Owner}}), "Rate Phase Sweep Glow Flicker cache");
        QCOMPARE(sortedBy(MatrixOrder{MatrixColumn::of(Question::Sequencer)}), "Rate Glow Flicker Phase cache Sweep");
        QCOMPARE(sortedBy(MatrixOrder{MatrixColumn::of(PropertyFlag::Transient)}),
                 "Phase Sweep Rate Glow Flicker cache");
        QCOMPARE(sortedBy({}), "Rate Phase Glow Flicker cache Sweep");
    }

    void showsOnlyTheFlagsInView()
    {
        showProject("sweep");
        showSet(ColumnSet::Flags);
        QCOMPARE(headers().join(' '), "Name Owner Transient NativeAccessSpecifierPublic");
    }

    void givesEveryQuestionAColumn()
    {
        Questions listed;
        for (const ColumnSet set : ui::kColumnSets) {
            showSet(set);
            for (const MatrixColumn& column : m_model->columns())
                listed |= column.kind == MatrixColumn::Kind::Verdict ? column.question : Questions();
        }
        for (const QuestionInfo& info : allQuestions())
            QVERIFY2(listed.has(info.question), info.id.data());
    }

    void letsColumnsBeChosen()
    {
        showProject("sweep");
        ui::ColumnChoice choice{.set = ColumnSet::Flags};
        choice.setShown({MatrixColumn::Kind::Owner}, false);
        choice.setShown(MatrixColumn::of(Question::Pie), false);
        choice.setShown(MatrixColumn::of(PropertyFlag::Net), true);
        choice.setShown(MatrixColumn::of(PropertyFlag::NativeAccessSpecifierPublic), false);
        m_model->setColumnChoice(choice);
        QCOMPARE(headers().join(' '), "Name Transient Net");
        choice.set = ColumnSet::Survival;
        m_model->setColumnChoice(choice);
        QVERIFY(m_model->sectionOf(MatrixColumn::of(Question::Cook)) &&
                !m_model->sectionOf(MatrixColumn::of(Question::Pie)));
    }

    void fillsAndSortsAColumnFromItsSource()
    {
        showType("ULamp");
        QVERIFY(!headers().contains("Uses"));
        m_model->setCellSource(
            MatrixColumn::Kind::Uses,
            {.text = [](const Subject& subject) { return QString::number(subject.leaf().name().size()); },
             .count = [](const Property& property) { return property.name().size(); }});
        m_model->setOrder(MatrixOrder{{MatrixColumn::Kind::Uses}});
        QCOMPARE(printed({"Uses"}), "Flicker|7\ncache|5\nGlow|4\n");
    }

    void copiesFormulasAndTabsAsText()
    {
        showType("ULamp");
        m_model->setCellSource(MatrixColumn::Kind::Default,
                               {.text = [](const Subject&) { return QString("=SUM(A1)\tx"); }});
        const QStringList lines = m_model->tableText(std::array{0}).split('\n');
        QCOMPARE(lines.at(0).split('\t'), headers());
        QCOMPARE(lines.at(1).split('\t').first(3), QStringList({"Glow", "float", "'=SUM(A1) x"}));
    }

    void namesRowsAndVerdictsForAScreenReader()
    {
        showType("ULamp");
        QCOMPARE(m_model->index(1, 0).data(Qt::AccessibleTextRole).toString(), "Flicker, folded");
        const int section = m_model->sectionOf(MatrixColumn::of(Question::Sequencer)).value();
        QCOMPARE(m_model->index(0, section).data(Qt::AccessibleTextRole).toString(), "Glow, Animate: yes");
    }

    void marksFlagsThatCannotBeKnown()
    {
        m_project = projectOf("USTRUCT() struct FBag { GENERATED_BODY() UPROPERTY() FGone Item; };");
        showType("FBag");
        m_model->setColumnChoice({.set = ColumnSet::Flags, .pinnedFlags = PropertyFlag::ContainsInstancedReference});
        QCOMPARE(printed({"ContainsInstancedReference"}), "Item|unknown\n");
    }

    void keepsCommentsAsTextInToolTips()
    {
        m_project = projectOf("USTRUCT() struct FBag { GENERATED_BODY()\n/** <b>&</b> */\nUPROPERTY() float Load; };");
        showType("FBag");
        const QString tip = m_model->index(0, 0).data(Qt::ToolTipRole).toString();
        QCOMPARE(QTextDocumentFragment::fromHtml(tip).toPlainText(), "FBag::Load\n<b>&</b>");
    }
};

PROPSCOPE_SUITE(MatrixModelTest)

} // namespace propscope::test

#include "MatrixModelTest.moc"
