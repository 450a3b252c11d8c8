void UChore::Start()
{
	UBlueprintGeneratedClass::BindDynamicDelegates(GetClass(), this);
}
