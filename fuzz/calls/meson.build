fuzzers += {'calls': files('calls.cc', 'drawn_call.cc')}
