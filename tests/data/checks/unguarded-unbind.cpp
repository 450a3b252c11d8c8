void UErrand::Stop()
{
	UBlueprintGeneratedClass::UnbindDynamicDelegates(GetClass(), this);
}

// Near misses.
void UErrand::StopInEditor()
{
	Binding->UnbindDynamicDelegates(this);
#if WITH_EDITOR
	UBlueprintGeneratedClass::UnbindDynamicDelegates(GetClass(), this);
#endif
}
