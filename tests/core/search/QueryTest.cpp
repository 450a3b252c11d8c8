#include "core/search/Query.h"
#include "core/base/QtText.h"
#include "core/rules/Rules.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"

namespace propscope::test {

class QueryTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        m_project =
            projectOf("UCLASS() class ALamp : public AActor { GENERATED_BODY() public:\n"
                      "UPROPERTY(EditAnywhere, Interp, Category=\"Night Light\", meta=(ClampMin=\"0.5\")) float Glow;\n"
                      "UPROPERTY(Transient) TArray<float> History;\n"
                      "UPROPERTY(VisibleAnywhere, Replicated) uint8 bLit : 1;\n"
                      "UPROPERTY() FFloatRange Range;\n"
                      "UPROPERTY() int32 Old_DEPRECATED;\n"
                      "UPROPERTY() FName 明るさ;\n"
                      "bool bPlain; };\n"
                      "UCLASS() class ATorch : public ALamp { GENERATED_BODY() UPROPERTY() FVector Reach; };\n");
    }

    void finds_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("names");
        const std::pair<const char*, const char*> cases[] = {
            {"gLOW", "Glow"},
            {"float", "Glow History Range"},
            {"torch", "Reach"},
            {"light night", "Glow"},
            {"\"night light\"", "Glow"},
            {"\"light night\"", ""},
            {"\"night li", "Glow"},
            {"\"is:plain\"", ""},
            {"明る\u3000lamp", "明るさ"},
            {"ALamp::Ra", "Range"},
            {"float -range -", "Glow History"},
            {"is:animatable", "Glow"},
            {"IS:Sequencer", "Glow"},
            {"-is:saved -is:deprecated", "History bPlain"},
            {"is:editable", "Glow"},
            {"is:transient", "History"},
            {"is:replicated", "bLit"},
            {"is:deprecated", "Old_DEPRECATED"},
            {"is:plain", "bPlain"},
            {"is:struct", "Range Reach"},
            {"is:blueprint", ""},
            {"flag:Edit", "Glow bLit"},
            {"flag:cpf_interp", "Glow"},
            {"type:float", "Glow History"},
            {"type:bool", "bLit bPlain"},
            {"type:TArray<float>", "History"},
            {"type:vector", "Reach"},
            {"type:loat", ""},
            {"in:ATorch", "Reach"},
            {"in:torch", "Reach"},
            {"in:ATor", ""},
            {"meta:clampmin", "Glow"},
            {"meta:ClampMin=0.5", "Glow"},
            {"meta:ClampMin=7", ""},
            {"meta:Category=\"Night Light\"", "Glow"},
        };
        for (const auto& [query, names] : cases)
            QTest::newRow(query) << query << names;
    }

    void finds()
    {
        QFETCH(const QString, query);
        const auto parsed = Query::parse(query.toStdString());
        QVERIFY(parsed);
        QStringList found;
        for (const Type& type : m_project->projectTypes()) {
            for (const auto members : {type.properties, type.plainMembers}) {
                for (const Property& property : members) {
                    if (parsed->matches(type, property, judge(Overlay(*m_project), {&type, {&property}})))
                        found += toQString(property.name());
                }
            }
        }
        QTEST(found.join(' '), "names");
    }

    void inheritedPropertyLiesInBothTypes()
    {
        const Subject subject = subjectOf(*m_project, "ATorch::Glow");
        for (const char* query : {"in:ATorch", "in:ALamp", "torch lamp", "-in:AActor"})
            QVERIFY2(Query::parse(query)->matches(*subject.object, subject.leaf(), {}), query);
    }

    void namesTheTermItCannotRead_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("advice");
        QTest::newRow("state") << "glow is:animatible" << "Did you mean is:animatable?";
        QTest::newRow("far state") << "is:zzzzzzzzz" << "animatable, sequencer";
        QTest::newRow("flag") << "-flag:Intrep" << "Did you mean flag:Interp?";
        QTest::newRow("specifier") << "flag:EditDefaultsOnly" << "meta:EditDefaultsOnly";
        QTest::newRow("key") << "kind:float" << "kind: is not known";
        QTest::newRow("no value") << "type: float" << "type: needs a value";
        QTest::newRow("long") << QString(2000, 'a') << "at most 1000 bytes";
    }

    void namesTheTermItCannotRead()
    {
        QFETCH(const QString, query);
        QFETCH(const QString, advice);
        const auto parsed = Query::parse(query.toStdString());
        QVERIFY(!parsed);
        QVERIFY2(parsed.error().translated().contains(advice), parsed.error().english().c_str());
    }

    void blankTextIsEmpty() { QVERIFY(Query::parse(" \t- \"\"")->empty()); }

    void everyCompletionParses()
    {
        const std::vector<std::string> completions = queryCompletions();
        QVERIFY(std::ranges::count(completions, "is:saveGameSlot") == 1);
        for (const std::string& completion : completions)
            QVERIFY2(Query::parse(completion), completion.c_str());
    }

private:
    ProjectPtr m_project;
};

PROPSCOPE_SUITE(QueryTest)

} // namespace propscope::test

#include "QueryTest.moc"
