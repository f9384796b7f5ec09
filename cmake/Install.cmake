install(TARGETS steward)
