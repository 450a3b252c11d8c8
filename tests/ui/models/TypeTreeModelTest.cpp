#include "ui/tree/TypeTreeModel.h"
#include "tests/support/Suite.h"
#include "tests/ui/models/SampleSnapshot.h"

#include <QAbstractItemModelTester>

namespace propscope::test {

using ui::TypeTreeModel;

class TypeTreeModelTest : public QObject {
    Q_OBJECT

    static QString printed(const TypeTreeModel& model, const QModelIndex& parent, int depth = 0)
    {
        QString text;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex index = model.index(row, 0, parent);
            const QStringList words{index.data().toString(), index.data(TypeTreeModel::CountRole).toString(),
                                    index.data(TypeTreeModel::OriginRole).toString()};
            text += QString(qsizetype{2} * depth, ' ') + words.join(' ').trimmed() + '\n' +
                    printed(model, index, depth + 1);
        }
        return text;
    }

    /// The project's branch, shown under a model tester.
    static QString printed(const ui::MatchesPtr& matches, Grouping grouping, int pinned = kNoNode)
    {
        TypeTreeModel model;
        const QAbstractItemModelTester tester(&model);
        model.show(matches, grouping, pinned);
        return printed(model, model.index(0, 0));
    }

private slots:
    void groupsByModule()
    {
        QCOMPARE(printed(sampleMatches(projectOf(kSampleHeader)), Grouping::Module),
                 "FFlicker 2\nUBeacon 1\nULamp 3\nOther types 0\n  EFuel 0\n");
    }

    void groupsByInheritance()
    {
        QCOMPARE(printed(sampleMatches(projectOf(kSampleHeader)), Grouping::Inheritance), "UObject 4\n"
                                                                                          "  UVisual 4\n"
                                                                                          "    ULamp 3\n"
                                                                                          "      UBeacon 1\n"
                                                                                          "Structs 2\n"
                                                                                          "  FFlicker 2\n"
                                                                                          "Other types 0\n"
                                                                                          "  EFuel 0\n");
    }

    void followsTheSearch_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("tree");
        QTest::newRow("keeps the way to a match")
            << "sweep" << "UObject 1\n  UVisual 1\n    ULamp 0\n      UBeacon 1\n";
        QTest::newRow("a type without properties") << "fuel" << "Other types 0\n  EFuel 0\n";
        QTest::newRow("nothing") << "zebra" << "";
    }

    void followsTheSearch()
    {
        QFETCH(QString, query);
        QTEST(printed(sampleMatches(projectOf(kSampleHeader), query.toStdString()), Grouping::Inheritance), "tree");
    }

    void keepsTheSelectedTypeWithoutAMatch()
    {
        const ProjectPtr project = projectOf(kSampleHeader);
        const ui::MatchesPtr matches = sampleMatches(project, "zebra");
        const int pinned = matches->snapshot().outline(Grouping::Inheritance).nodeOf(*project->findType("FFlicker"));
        QCOMPARE(printed(matches, Grouping::Inheritance, pinned), "Structs 0\n  FFlicker 0\n");
    }

    void hangsBlueprintsUnderTheirParents()
    {
        const auto blueprint = [](Text name, Text parent) {
            return LiteralFile{concat(name, ".T3D"),
                               concat("Begin Object Class=/Script/Engine.Blueprint Name=\"", name,
                                      "\"\n   ParentClass=Class'\"/Script/", parent, "\"'\nEnd Object\n")};
        };
        const ProjectPtr project = projectOf({{"Test.h", "UCLASS() class ADoor : public AActor { GENERATED_BODY() };"},
                                              blueprint("BP_Door", "Test.Door"),
                                              blueprint("BP_Prop", "Engine.Actor")});
        QCOMPARE(printed(sampleMatches(project), Grouping::Module),
                 "ADoor 0\n  BP_Door 0 T3D\nBlueprints 0\n  AActor 0\n    BP_Prop 0 T3D\n");
    }

    void listsTheEngineApart()
    {
        const ProjectPtr project = projectOf(kSampleHeader);
        TypeTreeModel model;
        model.show(sampleMatches(project), Grouping::Module);
        QCOMPARE(model.index(1, 0).data().toString(), "Engine");
        const ui::Scope engine = model.scopeOf(model.nodeAt(model.index(1, 0)));
        QCOMPARE(engine.types.size(), project->builtInTypes().size());
        QCOMPARE(std::ranges::count(engine.types, project->findType("FGuid")), 1);
        QCOMPARE(model.scopeOf(0).types.size(), 4U);
    }

    void showsAMissingParent()
    {
        const ProjectPtr project = projectOf("UCLASS() class UOrphan : public UGone { GENERATED_BODY() };");
        QCOMPARE(printed(sampleMatches(project), Grouping::Inheritance), "UGone 0\n  UOrphan 0\n");
    }

    void flattensAVeryLongAncestry()
    {
        std::string header = "UCLASS() class U0 : public UObject { GENERATED_BODY() };\n";
        for (int level = 1; level < 200; ++level) {
            header += concat("UCLASS() class U", std::to_string(level), " : public U", std::to_string(level - 1),
                             " { GENERATED_BODY() };\n");
        }
        const QString tree = printed(sampleMatches(projectOf(header)), Grouping::Inheritance);
        QCOMPARE(tree.count('\n'), 201);
        QVERIFY(!tree.contains(QString(100, ' ')));
    }
};

PROPSCOPE_SUITE(TypeTreeModelTest)

} // namespace propscope::test

#include "TypeTreeModelTest.moc"
